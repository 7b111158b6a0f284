# max-pool.mlir has a bug on purpose. Anywhere else it is a warning, and fails
# the check.
severity:
  pad-not-neutral: hint
