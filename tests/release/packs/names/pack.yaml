format: 1
id: names-2
