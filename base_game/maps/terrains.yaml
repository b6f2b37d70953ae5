# On a `roads` map only roads can be walked on, so the towns' greens and wild patches are roads too.
terrains:
  lawn: {tiles: "pixel_kit:art/ground/grass.png", road: true, open_ground: true}

patch:
  terrains:
    tall_grass: {road: true}
    wheat: {road: true}
    dune_grass: {road: true}
    reeds: {road: true}
    frosted_grass: {road: true}
    heather: {road: true}
    sea: {needs: raft, ride: "pixel_kit:art/ui/raft.png"}
