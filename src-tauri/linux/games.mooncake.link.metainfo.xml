<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mooncake.link</id>
  <name>Mooncake Link</name>
  <summary>Link matching mooncakes to clear the board</summary>
  <developer_name>The Mooncake Link developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mooncake Link is Lianliankan, the tile game also known as Shisen-Sho and Onet. Pick two
      matching tiles that a line can join, and they leave the board. Clear the board to win.
    </p>
    <p>
      Every deal and every shuffle can be won, and every move is saved. The game has no ads or
      accounts and never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">mooncake-link.desktop</launchable>
  <provides>
    <binary>mooncake-link</binary>
    <binary>mooncake</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
