# Both hooks run the padlint that is on PATH. It uses every core by itself.
- id: padlint
  name: padlint
  description: Find padding bugs and errors in MLIR
  entry: padlint check
  language: system
  files: \.mlir$
  require_serial: true
- id: padlint-fix
  name: padlint --fix
  description: Apply padlint's safe fixes to MLIR, and report what remains
  entry: padlint check --fix
  language: system
  files: \.mlir$
  require_serial: true
