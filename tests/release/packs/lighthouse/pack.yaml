format: 1
id: lighthouse
needs: ["byte >= 1.0"]
