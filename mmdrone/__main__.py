from mmdrone.cli import main

main()
