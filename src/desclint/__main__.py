from desclint.cli.main import main

raise SystemExit(main())
