<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="plain" tilewidth="16" tileheight="16" tilecount="1" columns="1">
 <image source="plain.png"/>
 <tile id="0" type="solid"/>
</tileset>
