looks:
  rival: {image: art/people/rival.png}
  hester: {image: art/people/hester.png}
  stayer: {image: art/people/stayer.png}
  stayer_captain: {image: art/people/stayer_captain.png}
  almanac: {image: art/people/almanac.png}
  bryony: {image: art/people/bryony.png}
  osk: {image: art/people/osk.png}
  yew: {image: art/people/yew.png}
  tamsin: {image: art/people/tamsin.png}
  ansel: {image: art/people/ansel.png}
  dagna: {image: art/people/dagna.png}
  ferro: {image: art/people/ferro.png}
  ilka: {image: art/people/ilka.png}
