<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="ground.png" width="54" height="36"/>
 <tile id="1">
  <properties><property name="Solid" type="bool" value="true"/></properties>
 </tile>
 <tile id="2">
  <objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="8"/></objectgroup>
 </tile>
 <tile id="4">
  <animation><frame tileid="4" duration="250"/><frame tileid="5" duration="500"/></animation>
 </tile>
</tileset>
