featureGates:
  NightShift: true
lighthouses:
  blinkPeriod: 10s
