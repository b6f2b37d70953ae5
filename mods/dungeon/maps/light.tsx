<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="light" tilewidth="80" tileheight="80" tilecount="2" columns="2">
 <tileoffset x="-32" y="48"/>
 <image source="../art/tiles/light.png" width="160" height="80"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="280"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="280"/>
  </animation>
 </tile>
</tileset>
