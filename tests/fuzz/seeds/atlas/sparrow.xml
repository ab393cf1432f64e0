<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="a.png">
<SubTexture name="run0001" x="0" y="0" width="2" height="2" pivotX="1.5" pivotY="2"/>
<SubTexture name="run0002" x="2" y="0" width="1" height="2" frameX="-1" frameY="0" frameWidth="3" frameHeight="2"/>
<SubTexture name="a&amp;b" x="3" y="0" width="1" height="2" rotated="true" flipX="true"/>
</TextureAtlas>
