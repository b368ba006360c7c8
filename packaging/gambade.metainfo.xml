<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gambade.Gambade</id>
  <name>Gambade</name>
  <summary>Run, jump and dash, and fight quick d20 battles</summary>
  <summary xml:lang="fr">Courez, sautez, foncez et livrez de rapides combats au d20</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND Zlib</project_license>
  <description>
    <p>
      A party of four runs, jumps and dashes through eighteen levels, alone or with up to four players on one screen.
      Its battles are short and turn-based, and show every number.
    </p>
    <p xml:lang="fr">
      Quatre héros courent, sautent et foncent à travers douze niveaux, en solo ou jusqu’à quatre sur le même écran.
      Les combats, brefs et au tour par tour, ne cachent aucun chiffre.
    </p>
    <p>A built-in editor makes more levels. Every control can be remapped, on any keyboard layout or gamepad.</p>
    <p xml:lang="fr">Un éditeur intégré permet de créer d’autres niveaux. Toutes les commandes se règlent, quels que soient le clavier et la manette.</p>
  </description>
  <launchable type="desktop-id">gambade.desktop</launchable>
  <provides>
    <binary>gambade</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>fr</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
