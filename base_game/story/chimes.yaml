badges:
  honey_chime:
    name: Honey Chime
    description: It says that Bryony of Honeywick has rung.
    icon: art/badges/honey_chime.png
  tide_chime:
    name: Tide Chime
    description: It says that Osk of Port Marl has rung.
    icon: art/badges/tide_chime.png
  candle_chime:
    name: Candle Chime
    description: It says that Yew of Candlefen has rung.
    icon: art/badges/candle_chime.png
  spark_chime:
    name: Spark Chime
    description: It says that Tamsin of Brassbridge has rung.
    icon: art/badges/spark_chime.png
  page_chime:
    name: Page Chime
    description: It says that Ansel of Brassbridge has rung.
    icon: art/badges/page_chime.png
  slate_chime:
    name: Slate Chime
    description: It says that Dagna of Deepdelve has rung.
    icon: art/badges/slate_chime.png
  glass_chime:
    name: Glass Chime
    description: It says that Ferro of Kiln Slopes has rung.
    icon: art/badges/glass_chime.png
  frost_chime:
    name: Frost Chime
    description: It says that Ilka of Rimeside has rung.
    icon: art/badges/frost_chime.png
