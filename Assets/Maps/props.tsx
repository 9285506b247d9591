<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="48" tileheight="56" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="16" height="18" source="../Sprites/props/gravestone_1.png"/>
 </tile>
 <tile id="1">
  <image width="16" height="20" source="../Sprites/props/gravestone_2.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="22" source="../Sprites/props/cross.png"/>
 </tile>
 <tile id="3">
  <image width="20" height="14" source="../Sprites/props/rock.png"/>
 </tile>
 <tile id="4">
  <image width="18" height="14" source="../Sprites/props/stump.png"/>
 </tile>
 <tile id="5">
  <image width="25" height="16" source="../Sprites/props/fence.png"/>
 </tile>
 <tile id="6">
  <image width="36" height="18" source="../Sprites/props/pew.png"/>
 </tile>
 <tile id="7">
  <image width="16" height="22" source="../Sprites/props/reeds.png"/>
 </tile>
 <tile id="8">
  <image width="16" height="22" source="../Sprites/props/cairn.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="48" source="../Sprites/props/broken_arch.png"/>
 </tile>
 <tile id="10">
  <image width="40" height="56" source="../Sprites/props/dead_tree.png"/>
 </tile>
 <tile id="11">
  <image width="32" height="56" source="../Sprites/props/pine.png"/>
 </tile>
 <tile id="12">
  <image width="32" height="56" source="../Sprites/props/snow_pine.png"/>
 </tile>
 <tile id="13">
  <image width="24" height="44" source="../Sprites/props/statue.png"/>
 </tile>
 <tile id="14">
  <image width="18" height="46" source="../Sprites/props/pillar.png"/>
 </tile>
 <tile id="15">
  <image width="32" height="26" source="../Sprites/props/boulder.png"/>
 </tile>
 <tile id="16">
  <image width="42" height="28" source="../Sprites/props/tent.png"/>
 </tile>
 <tile id="17">
  <image width="20" height="36" source="../Sprites/props/standing_stone.png"/>
 </tile>
 <tile id="18">
  <image width="12" height="32" source="../Sprites/props/lamp.png"/>
 </tile>
 <tile id="19">
  <image width="16" height="16" source="../Sprites/props/candles.png"/>
 </tile>
 <tile id="20">
  <image width="16" height="14" source="../Sprites/props/mushrooms.png"/>
 </tile>
 <tile id="21">
  <image width="26" height="24" source="../Sprites/props/ice_crystal.png"/>
 </tile>
</tileset>
