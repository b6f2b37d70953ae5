terrains:
  mine_lake:
    under: mine_floor
    edges: pixel_kit:art/ground/forest_pool.png
    animated: true
    solid: true
    needs: raft
    ride: pixel_kit:art/ui/raft.png
