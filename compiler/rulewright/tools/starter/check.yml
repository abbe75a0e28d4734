name: Check @ID@
on: pull_request
permissions:
  contents: read
env:
  PACK: @PACK@
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      # This is the pull request merged into its base, so the base is its first parent.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
@INSTALL@
      - run: rulewright check --strict --format github --against "$(git rev-parse HEAD^1)" -- "$PACK"
      - if: ${{ !cancelled() }}
        run: rulewright diff --format markdown --against "$(git rev-parse HEAD^1)" -- "$PACK" >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        run: rulewright fmt --check -- "$PACK"
