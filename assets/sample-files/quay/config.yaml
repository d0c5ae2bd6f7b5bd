featureGates:
  NightShift: true
harbormaster:
  lighthouses:
    blinkPeriod: 10s
