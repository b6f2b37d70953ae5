# What each chime opens in places that the player has already seen: two apiece, carved out of trees, cliffs and walls.
# The player gets out as they got in, so each map has `may_shut_in`.
terrains:
  skating_rock: {under: still_water, sprites: "pixel_kit:art/props/rock.png", lift: 1, solid: true}
  cliff_walk: {under: cliff, adapts: true, edges: "pixel_kit:art/ground/path.png", road: true}

patch:
  maps:
    home_town:
      may_shut_in: true
      stamps:
        den:
          at: [4, 2]
          legend: {"%": thicket}
          grid: |
            t..'
            .....
            %%%%%
        lily_pond:
          at: [12, 1]
          legend: {"@": lily_water}
          grid: |2
              .'..
             @@@@@@
            @@@@@@@
            @@@@@@
      npcs:
        den: {at: [6, 2], prop: crate, script: find_den}
        tea_tray: {at: [16, 1], prop: parcel, when: not found_tray, script: find_tray}
    thimble_meadow:
      may_shut_in: true
      stamps:
        blackberries:
          at: [8, 39]
          legend: {"%": thicket}
          grid: |
            %%%%%
            %...%
            %%%%%
      npcs:
        picker: {at: [10, 40], look: picnicker, script: find_picker}
    glimmer_hollow:
      may_shut_in: true
      stamps:
        wishing_pool:
          at: [22, 28]
          legend: &pond {"~": still_water, "o": skating_rock}
          grid: |2
             .
            ~~~o~~~~~
            ~~~~~o~~~
            ~~~~~~.~~
            ~~~~~~o~~
            ~~o~~~~~o
        geode:
          at: [15, 14]
          legend: {"%": cracked_rock}
          grid: |
            *..*
            .....*
            *.....%
      npcs:
        wishes: {at: [28, 31], prop: barrel, script: find_wishes}
      entities:
        cathedrab: {at: [16, 15], picture: {creature: cathedrab}, body: true, when: not found_cathedrab, talk: {script: find_cathedrab}}
    honeywick:
      may_shut_in: true
      stamps:
        hilltop:
          at: [2, 18]
          legend: &vine {"|": vine_shoot, "_": cliff_walk}
          grid: |2
              __
            ____
              |
              |
      entities:
        skepress: {at: [2, 19], picture: {creature: skepress}, body: true, when: not found_skepress, talk: {script: find_skepress}}
    hushwood:
      may_shut_in: true
      stamps:
        skating_pond:
          at: [49, 30]
          legend: *pond
          grid: |
            ~~~~~~
            ~~~.~~
            o~~~~~
            ~~o~~~
            ~~~~~o
            ~~~~~~
            ~~~o~~
            bbbsbb
        sunken_lane:
          at: [4, 35]
          legend: {"%": hollow}
          grid: |
            m::.%%%%
            ::::%%%%
            b::b%%%b
        cold_larder:
          at: [30, 3]
          legend: {"%": old_ice}
          grid: |
            :..:%%
            ....%
            :..:%%
            bbsbb
      npcs:
        hamper: {at: [52, 31], prop: crate, script: find_hamper}
        churn: {at: [31, 3], prop: barrel, script: find_milk}
      entities:
        beetawny: {at: [5, 35], picture: {creature: beetawny}, body: true, when: not found_beetawny, talk: {script: find_beetawny}}
    port_marl:
      may_shut_in: true
      stamps:
        old_saltpan:
          at: [1, 2]
          legend: {"%": mire}
          grid: |
            %...%
            %%%%%
            %%%%
            %%%%
      entities:
        turretle: {at: [3, 2], picture: {creature: turretle}, body: true, when: not found_turretle, talk: {script: find_turretle}}
    gullstrand:
      may_shut_in: true
      stamps:
        lookout:
          at: [47, 3]
          legend: *vine
          grid: |
            ___
            _ ___
            _____
                |
                |
      npcs:
        lookout: {at: [49, 3], look: sailor, script: find_lookout}
    candlefen:
      may_shut_in: true
      stamps:
        lost_shed:
          at: [2, 34]
          legend: {"%": mire}
          grid: |2
             %%%
            %%%%
            %%%%...
            .......
             ......
      entities:
        shed: {at: [6, 36], picture: cottage_small, body: {size: [3, 2]}, talk: {script: find_shed}}
    brassbridge:
      may_shut_in: true
      stamps:
        ha_ha:
          at: [8, 6]
          legend: {"%": hollow}
          grid: |
            ####
            ..%%
            ..%%
            ..%%
      npcs:
        borrower: {at: [8, 8], facing: right, look: scholar, script: find_borrower}
    deepdelve:
      may_shut_in: true
      stamps:
        sump:
          at: [35, 12]
          legend: {<<: *pond, "%": cracked_rock}
          grid: |
            ~~o~~~~o
            ~~.~~~~o
            ~~~~o~~~
            ~o~~~~~~
            ~~~~~o~~
               .
               %
      npcs:
        pay_chest: {at: [37, 13], prop: crate, script: find_pay}
    kiln_slopes:
      may_shut_in: true
      stamps:
        ice_hole:
          at: [1, 7]
          legend: {"%": old_ice}
          grid: |
            FFFF
            :..%
            :..%
      entities:
        kilnhorn: {at: [2, 8], picture: {creature: kilnhorn}, body: true, when: not found_kilnhorn, talk: {script: find_kilnhorn}}
    rimeside:
      may_shut_in: true
      stamps:
        warm_pool:
          at: [10, 34]
          legend: {"%": lily_water}
          grid: |
            %%%%%%%
            %%%%%gg%
            %%%%%gg%
            DDDDDDDD
      entities:
        samovarch: {at: [16, 35], picture: {creature: samovarch}, body: true, when: not found_samovarch, talk: {script: find_samovarch}}
