from tallgrass.cli import main

main()
