name: harbormaster
rules:
  - alert: CranesIdle
    expr: rate(crane_lifts[10m]) == 0
