<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fen" tilewidth="16" tileheight="16" tilecount="312" columns="24">
 <image source="../Sprites/tiles/fen.png" width="384" height="208"/>
</tileset>
