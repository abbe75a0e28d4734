# Under Settings > Pages, choose GitHub Actions as the source.
name: Publish @ID@
on:
  @WHEN@
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
env:
  PACK: @PACK@
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
@INSTALL@
      - run: rulewright build --only site -- "$PACK"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
