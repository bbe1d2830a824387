<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.undergleam.Undergleam</id>
  <name>Undergleam</name>
  <summary>A turn-based roguelike about light</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The great lamp under the city has gone out, and you carry the last flame down to it. You see only what is lit,
      and so do the monsters. Your lantern burns oil, and its light heals you but also shows monsters where you are.
    </p>
    <p>Every move is saved, and all of the game is data that mods can change.</p>
  </description>
  <launchable type="desktop-id">undergleam.desktop</launchable>
  <provides>
    <binary>undergleam</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
</component>
