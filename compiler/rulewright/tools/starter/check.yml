name: Check
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
@INSTALL@
      - run: rulewright check --strict --format github --against "$BASE"
      - if: ${{ !cancelled() }}
        run: rulewright diff --format markdown --against "$BASE" >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        run: rulewright fmt --check
