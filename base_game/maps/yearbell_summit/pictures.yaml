pictures:
  country: art/intro/autumn.png
