from rulewright.cli.main import script

raise SystemExit(script())
