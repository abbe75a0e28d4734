# The check is given no file names, so that a change to one pack rechecks those that need it.
- id: rulewright-check
  name: rulewright check
  entry: rulewright check
  language: python
  always_run: true # or a commit that only deletes files would skip it
  pass_filenames: false
- id: rulewright-fmt
  name: rulewright fmt
  entry: rulewright fmt
  language: python
  files: (?i)\.rules$
