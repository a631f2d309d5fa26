"""The ways into an account: a password, an e-mailed link, and the company's OpenID Connect provider."""
