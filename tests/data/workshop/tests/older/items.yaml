items: {tin_whistle: {name: Tin Whistle, category: tools}}
patch: {maps: {field: {pickups: {lost: {at: [5, 4], item: tin_whistle}}}}}
