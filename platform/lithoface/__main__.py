from lithoface.cli import main

main()
