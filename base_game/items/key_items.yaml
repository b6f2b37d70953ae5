items:
  raft:
    name: Raft
    category: key_items
    description: It folds. Walk into the water, and it does the rest.
    icon: art/items/raft.png
  lantern:
    name: Lantern
    category: key_items
    description: It shows the next few steps, which is all anyone gets.
    icon: art/items/lantern.png
  pickaxe:
    name: Pickaxe
    category: key_items
    description: Three new handles and two new heads, and as good as the day it was made.
    icon: art/items/pickaxe.png
  snowshoes:
    name: Snowshoes
    category: key_items
    description: Like walking in two tea trays, but on top of the snow.
    icon: art/items/snowshoes.png
  almanac:
    name: Almanac
    category: key_items
    description: Quill's account of the year. The last three summers run to several pages.
    icon: art/items/almanac.png
  clapper:
    name: Clapper
    category: key_items
    description: The tongue of a great bell. It is heavy with something to say.
    icon: art/items/clapper.png
  winding_key:
    name: Winding Key
    category: key_items
    description: Worn bright by one thumb, every morning for years.
    icon: art/items/winding_key.png
  letter:
    name: Letter
    category: key_items
    description: Sealed, and addressed to somebody else.
    icon: art/items/letter.png
  honey_jar:
    name: Honey Jar
    category: key_items
    description: Honeywick's best. The outside is nearly as sticky as the inside.
    icon: art/items/honey_jar.png
  lost_hat:
    name: Lost Hat
    category: key_items
    description: It has the look of a hat that somebody is missing.
    icon: art/items/lost_hat.png
  locket:
    name: Locket
    category: key_items
    description: The hinge is loose from being opened so often.
    icon: art/items/locket.png
  tram_ticket:
    name: Tram Ticket
    category: key_items
    description: Good for any tram in Brassbridge. Not to be folded, or eaten.
    icon: art/items/tram_ticket.png
  library_book:
    name: Library Book
    category: key_items
    description: Due back in autumn, so not yet late.
    icon: art/items/library_book.png
  seed_packet:
    name: Seed Packet
    category: key_items
    description: It says to sow after the first frost.
    icon: art/items/seed_packet.png

patch:
  terrains:
    water: {needs: raft, ride: "pixel_kit:art/ui/raft.png"}
