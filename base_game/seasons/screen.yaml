# The Chimes screen. Each of the last four chimes takes over the row of the season that it strengthens.
# These test badges, so a save needs no flag to have them.
patch:
  menu_entries: {chimes: {when: has badge honey_chime}}
  screens:
    chimes:
      rows:
        replace:
          autumn: &autumn
            name: Autumn
            value: Honey
            when: has badge honey_chime and not has badge page_chime
            script: ring_autumn
            close: true
            picture: seasons:art/autumn.png
            text: The Honey Chime rings autumn. Apples ripen, and brambles die back.
          deep_autumn:
            <<: *autumn
            value: Honey, Page
            when: has badge page_chime
            text: Apples ripen, and brambles die back. With the Page Chime, leaves fill the hollows.
          winter: &winter
            name: Winter
            value: Tide
            when: has badge tide_chime and not has badge slate_chime
            script: ring_winter
            close: true
            picture: seasons:art/winter.png
            text: The Tide Chime rings winter. Still water freezes, and you slide across it.
          hard_winter:
            <<: *winter
            value: Tide, Slate
            when: has badge slate_chime
            text: Still water freezes. With the Slate Chime, frost splits cracked rocks.
          spring: &spring
            name: Spring
            value: Candle
            when: has badge candle_chime and not has badge frost_chime
            script: ring_spring
            close: true
            picture: seasons:art/spring.png
            text: The Candle Chime rings spring. Shoots grow into vines that you can climb.
          full_spring:
            <<: *spring
            value: Candle, Frost
            when: has badge frost_chime
            text: Shoots grow into vines. With the Frost Chime, lily pads spread and bear you.
          summer: &summer
            name: Summer
            value: Spark
            when: has badge spark_chime and not has badge glass_chime
            script: ring_summer
            close: true
            picture: seasons:art/summer.png
            text: The Spark Chime rings high summer. Mires bake hard enough to walk on.
          fierce_summer:
            <<: *summer
            value: Spark, Glass
            when: has badge glass_chime
            text: Mires bake hard. With the Glass Chime, old ice melts.
