patch: {maps: {field: {npcs: {nurse: {at: [2, 2]}}}}}
