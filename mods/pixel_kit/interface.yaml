fonts:
  pixel:
    image: art/ui/font.png
    cell: [9, 12]
    line_height: 12
    space: 2
    characters:
      - 'ABCDEFGHIJKLM'
      - 'NOPQRSTUVWXYZ'
      - 'abcdefghijklm'
      - 'nopqrstuvwxyz'
      - '0123456789$%&@'
      - '!"#''()*+,-./:;<=>?'
      - '[\]^_`{|}~¡¿«»€£'
      - '’‘“”„‚…–—×÷°·−•ªº'
      - '▶◀▲▼←→↑↓★♥✓♀♂'
      - 'ÆŒØÐĐÞŁĽẞ'
      - 'æœøðđþłľďťßıģ'
      - 'ÀÁÂÃÄÅĀĂĄÇĆČĎÈÉÊËĒĖĘĚĞĢÌÍÎÏĪĮİ'
      - 'ĶĹĻÑŃŅŇÒÓÔÕÖŐŔŘŚŞŠȘŢŤȚÙÚÛÜŪŮŰŲ'
      - 'ŴÝŶŸŹŻŽàáâãäåāăąçćčèéêëēėęěğìí'
      - 'îïīįķĺļñńņňòóôõöőŕřśşšșţțùúûüū'
      - 'ůűųŵýŷÿźżž'

frames:
  panel: {image: art/ui/panel.png, border: 4}
  button: {image: art/ui/button.png, border: 3}
  dark: {image: art/ui/dark.png, border: 3}
