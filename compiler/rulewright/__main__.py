from rulewright.cli.main import main

raise SystemExit(main())
