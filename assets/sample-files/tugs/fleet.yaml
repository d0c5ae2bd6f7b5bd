apiVersion: tugs/v1beta1
kind: Tug
metadata:
  name: little-puffer
---
apiVersion: tugs/v1
kind: Tug
metadata:
  name: big-shove
