backdrops:
  meadow: {image: art/backdrops/meadow.png, platform: art/backdrops/meadow_platform.png}
  pond: {image: art/backdrops/pond.png, platform: art/backdrops/pond_platform.png}
  cave: {image: art/backdrops/cave.png, platform: art/backdrops/cave_platform.png}
