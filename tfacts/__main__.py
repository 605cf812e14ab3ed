from tfacts.cli import main

raise SystemExit(main())
