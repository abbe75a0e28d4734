format: 1
id: every
title: Every Construct
version: 1.0.0
chapters: [chapters]
