"""The only code that imports `ml_worker`. Workers and commands load it; the web server never does."""
