# The check is given no file names, so that a change to one pack rechecks those that need it.
- id: rulewright-check
  name: rulewright check
  entry: rulewright check
  language: python
  files: (?i)\.(rules|ya?ml|md)$
  pass_filenames: false
- id: rulewright-fmt
  name: rulewright fmt
  entry: rulewright fmt
  language: python
  files: (?i)\.rules$
