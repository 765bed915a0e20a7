from mubc.cli import main

main()
