<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="tiles.png" width="54" height="36"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="moat"/>
 <tile id="5" type="guard">
  <properties>
   <property name="armor" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
