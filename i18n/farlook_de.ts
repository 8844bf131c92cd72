<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-provenance>Model-translated: written by a language model, and not reviewed by a person.</extra-provenance>
<context>
    <name>Farlook</name>
    <message>
        <source> (line %1: %2)</source>
        <translation> (Zeile %1: %2)</translation>
    </message>
    <message>
        <source> or %1 more</source>
        <translation> oder %1 weitere</translation>
    </message>
    <message>
        <source> with the finds before it</source>
        <translation> zusammen mit den Funden davor</translation>
    </message>
    <message>
        <source>&quot;given&quot; must be an object such as {&quot;luck&quot;: &quot;3&quot;}</source>
        <translation>&quot;given&quot; muss ein Objekt sein, etwa {&quot;luck&quot;: &quot;3&quot;}</translation>
    </message>
    <message>
        <source>#invoke %1</source>
        <translation>#invoke %1</translation>
    </message>
    <message>
        <source>#pray</source>
        <translation>#pray</translation>
    </message>
    <message>
        <source>%1 %2 is not a whole number in %3..%4%5</source>
        <translation>%1 %2 ist keine ganze Zahl in %3..%4%5</translation>
    </message>
    <message>
        <source>%1 %2 is outside %3..%4</source>
        <translation>%1 %2 liegt außerhalb von %3..%4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (choices: %2)</source>
        <translation>%1 (zur Wahl: %2)</translation>
    </message>
    <message>
        <source>%1 (fatal)</source>
        <translation>%1 (tödlich)</translation>
    </message>
    <message>
        <source>%1 (last seen on turn %2)</source>
        <translation>%1 (zuletzt in Zug %2 gesehen)</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1 (Mittel)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>%1 (variants only)</source>
        <translation>%1 (nur Varianten)</translation>
    </message>
    <message>
        <source>%1 But running is no escape, as it can teleport to your side.</source>
        <translation>%1 Weglaufen hilft aber nicht, denn es kann sich neben dich teleportieren.</translation>
    </message>
    <message>
        <source>%1 Give your own hit points and armor class, or a hero, for a truer order.</source>
        <translation>%1 Gib deine Trefferpunkte und Rüstungsklasse oder einen Helden an, damit die Reihenfolge besser stimmt.</translation>
    </message>
    <message>
        <source>%1 In human form it ignores the word.</source>
        <translation>%1 In Menschengestalt ignoriert es das Wort.</translation>
    </message>
    <message>
        <source>%1 It also teleports.</source>
        <translation>%1 Außerdem teleportiert es sich.</translation>
    </message>
    <message>
        <source>%1 It is far less with %2.</source>
        <translation>%1 Mit %2 ist sie weit geringer.</translation>
    </message>
    <message>
        <source>%1 You are safe from that with %2.</source>
        <translation>%1 Mit %2 bist du davor sicher.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 artifact</source>
        <translation>Artefakt (%1)</translation>
    </message>
    <message>
        <source>%1 at depth %2: %3</source>
        <translation>%1 in Tiefe %2: %3</translation>
    </message>
    <message>
        <source>%1 blasts your changed body, which may end a form at once but cannot kill you.</source>
        <translation>%1 versetzt deinem veränderten Körper einen Schlag, der eine Gestalt sofort beenden, dich aber nicht töten kann.</translation>
    </message>
    <message>
        <source>%1 branch</source>
        <translation>Zweig (%1)</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it may be, for one, %3</source>
        <translation>%1 kann nicht %2 sein; möglich wäre etwa %3</translation>
    </message>
    <message>
        <source>%1 cannot be combined with %2; leave one out</source>
        <translation>%1 lässt sich nicht mit %2 verbinden; lass eines weg</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 cannot be worn together with %2; leave one out</source>
        <translation>%1 lässt sich nicht zusammen mit %2 tragen; lass eines weg</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes are not saved.</source>
        <translation>%1 kann nicht geschrieben werden, daher werden Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 cannot hold things; try &apos;sack&apos;</source>
        <translation>%1 kann nichts aufnehmen; versuch &apos;sack&apos;</translation>
    </message>
    <message>
        <source>%1 comes from a newer Farlook. It is left as it is, and changes are not saved.</source>
        <translation>%1 stammt von einem neueren Farlook. Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 comes in one material; leave out %2</source>
        <translation>%1 gibt es nur in einem Material; lass %2 weg</translation>
    </message>
    <message>
        <source>%1 counts as day</source>
        <translation>%1 gilt als Tag</translation>
    </message>
    <message>
        <source>%1 counts as night</source>
        <translation>%1 gilt als Nacht</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message>
        <source>%1 does %2 damage on average, and at most %3.</source>
        <translation>%1 verursacht im Mittel %2 Schaden, höchstens %3.</translation>
    </message>
    <message>
        <source>%1 does %2 damage on average.</source>
        <translation>%1 verursacht im Mittel %2 Schaden.</translation>
    </message>
    <message>
        <source>%1 does no damage.</source>
        <translation>%1 verursacht keinen Schaden.</translation>
    </message>
    <message>
        <source>%1 event</source>
        <translation>Ereignis (%1)</translation>
    </message>
    <message>
        <source>%1 exists and is not a hero that this Farlook can read, so it is kept; save under another name</source>
        <translation>%1 existiert und ist kein Held, den dieses Farlook lesen kann, und bleibt daher erhalten; speichere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>%1 fits several signs, such as %2 and %3</source>
        <translation>%1 passt zu mehreren Anzeichen, etwa %2 und %3</translation>
    </message>
    <message>
        <source>%1 gives %2 odds of its own, which Farlook lacks</source>
        <translation>%1 gibt %2 eigene Chancen, die Farlook fehlen</translation>
    </message>
    <message>
        <source>%1 gives %2 only a %3 flip</source>
        <translation>%1 spiegelt %2 nur so: %3</translation>
    </message>
    <message>
        <source>%1 has a holiday that Farlook cannot read: %2</source>
        <translation>%1 hat einen Feiertag, den Farlook nicht lesen kann: %2</translation>
    </message>
    <message>
        <source>%1 has a rolling boulder trap at ~, and your screen shows none. If you play another version, choose it: this reply does not hold there.</source>
        <translation>%1 hat bei ~ eine Falle mit rollendem Felsbrocken, dein Bildschirm zeigt aber keine. Spielst du eine andere Version, wähle sie aus: Dort gilt diese Antwort nicht.</translation>
    </message>
    <message>
        <source>%1 has no %2 in %3</source>
        <translation>%1 hat in %3 keine Angabe %2</translation>
    </message>
    <message>
        <source>%1 has no &apos;water&apos; terrain there; use &apos;moat&apos; or &apos;pool&apos;, or the place &apos;plane-of-water&apos;</source>
        <translation>%1 hat dort kein Gelände &apos;water&apos;; nimm &apos;moat&apos; oder &apos;pool&apos;, oder den Ort &apos;plane-of-water&apos;</translation>
    </message>
    <message>
        <source>%1 has no Rogue level; try place=ordinary</source>
        <translation>%1 hat keine Rogue-Ebene; versuch place=ordinary</translation>
    </message>
    <message>
        <source>%1 has no charges.</source>
        <translation>%1 hat keine Ladungen.</translation>
    </message>
    <message>
        <source>%1 has no charges; leave them out</source>
        <translation>%1 hat keine Ladungen; lass sie weg</translation>
    </message>
    <message>
        <source>%1 has no fixed map.</source>
        <translation>%1 hat keine feste Karte.</translation>
    </message>
    <message>
        <source>%1 has no item, monster or artifact called %2</source>
        <translation>%1 hat keinen Gegenstand, kein Monster und kein Artefakt namens %2</translation>
    </message>
    <message>
        <source>%1 has no pages: files that end in .wiki, .wikitext, .mediawiki, .mw or .txt</source>
        <translation>%1 enthält keine Seiten, also Dateien auf .wiki, .wikitext, .mediawiki, .mw oder .txt</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1 hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>%1 has no section %2%3</source>
        <translation>%1 hat keinen Abschnitt %2%3</translation>
    </message>
    <message>
        <source>%1 has nothing called %2</source>
        <translation>In %1 heißt nichts %2</translation>
    </message>
    <message>
        <source>%1 has several layouts; give one from %2 to %3</source>
        <translation>%1 hat mehrere Grundrisse; nenne einen von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 holds no hero%2; give an inventory, status lines or a dumplog</source>
        <translation>%1 enthält keinen Helden%2; gib ein Inventar, Statuszeilen oder ein Dumplog an</translation>
    </message>
    <message>
        <source>%1 in %2 was not made by Farlook, or was changed since; move it away or export to another folder</source>
        <translation>%1 in %2 stammt nicht von Farlook oder wurde seither geändert; verschieb die Datei oder exportiere in einen anderen Ordner</translation>
    </message>
    <message>
        <source>%1 in all, by how often the game makes each case.</source>
        <translation>Insgesamt %1, gewichtet danach, wie oft das Spiel jeden Fall erzeugt.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 is a Friday the 13th</source>
        <translation>%1 ist ein Freitag, der 13.</translation>
    </message>
    <message>
        <source>%1 is a quest artifact, which its own role cannot wish for; give your role, as in &apos;role=valkyrie&apos;</source>
        <translation>%1 ist ein Quest-Artefakt, das sich die eigene Rolle nicht wünschen kann; gib deine Rolle an, etwa &apos;role=valkyrie&apos;</translation>
    </message>
    <message>
        <source>%1 is a second %2; give only one</source>
        <translation>mit %1 ist „%2“ doppelt angegeben; gib nur eine Zahl an</translation>
    </message>
    <message>
        <source>%1 is always %2</source>
        <translation>%1 ist immer %2</translation>
    </message>
    <message>
        <source>%1 is compressed; unpack it, or pipe it into: farlook audit -</source>
        <translation>%1 ist komprimiert; entpack die Datei oder leite sie weiter an: farlook audit -</translation>
    </message>
    <message>
        <source>%1 is damaged or unreadable. It is left as it is, and changes are not saved.</source>
        <translation>%1 ist beschädigt oder nicht lesbar. Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 is for the game %2, which is not loaded. Start Farlook with --pack and that game&apos;s folder.</source>
        <translation>%1 gehört zum Spiel %2, das nicht geladen ist. Starte Farlook mit --pack und dem Ordner dieses Spiels.</translation>
    </message>
    <message>
        <source>%1 is given twice; keep one</source>
        <translation>%1 ist zweimal angegeben; behalte eines</translation>
    </message>
    <message>
        <source>%1 is in the midnight hour</source>
        <translation>%1 liegt in der Mitternachtsstunde</translation>
    </message>
    <message>
        <source>%1 is larger than 16 KiB, the limit for a file of template names</source>
        <translation>%1 ist größer als 16 KiB, die Grenze für eine Datei mit Vorlagennamen</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes</source>
        <translation>%1 überschreitet die Grenze von %2 Bytes</translation>
    </message>
    <message>
        <source>%1 is left out: a dump cannot hold its control characters.</source>
        <translation>%1 wird ausgelassen: Ein Dump kann die Steuerzeichen darin nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1 is more than %2, %3</source>
        <translation>%1 ist mehr als %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is neither &apos;yes&apos; nor &apos;no&apos;</source>
        <translation>%1 ist weder &apos;yes&apos; noch &apos;no&apos;</translation>
    </message>
    <message>
        <source>%1 is neither food nor a scroll of taming; try &apos;tripe ration&apos;</source>
        <translation>%1 ist weder Nahrung noch eine scroll of taming; versuch &apos;tripe ration&apos;</translation>
    </message>
    <message>
        <source>%1 is no Sokoban level; try soko4-1</source>
        <translation>%1 ist keine Sokoban-Ebene; versuch soko4-1</translation>
    </message>
    <message>
        <source>%1 is no Strength; give 3 to 25, 18/01 to 18/99, or 18/**</source>
        <translation>%1 ist keine Stärke; gib 3 bis 25, 18/01 bis 18/99 oder 18/** an</translation>
    </message>
    <message>
        <source>%1 is no appearance that only one kind has, as &apos;ruby potion&apos; is</source>
        <translation>%1 ist kein Aussehen, das wie &apos;ruby potion&apos; nur eine Art hat</translation>
    </message>
    <message>
        <source>%1 is no attribute, as &apos;strength&apos; is</source>
        <translation>%1 ist kein Attribut wie &apos;strength&apos;</translation>
    </message>
    <message>
        <source>%1 is no message that Farlook knows</source>
        <translation>%1 ist keine Meldung, die Farlook kennt</translation>
    </message>
    <message>
        <source>%1 is no message, price, item or screen of %2 that Farlook knows</source>
        <translation>%1 kennt Farlook in %2 weder als Meldung noch als Preis, Gegenstand oder Bildschirm</translation>
    </message>
    <message>
        <source>%1 is no note; try &apos;ruby potion is healing or acid&apos;, &apos;T120 prayed&apos;, &apos;wished&apos;, &apos;found an altar on level 5&apos; or &apos;note&apos; and your own words</source>
        <translation>%1 ist keine Notiz; versuch &apos;ruby potion is healing or acid&apos;, &apos;T120 prayed&apos;, &apos;wished&apos;, &apos;found an altar on level 5&apos; oder &apos;note&apos; und eigene Worte</translation>
    </message>
    <message>
        <source>%1 is no potion; try &apos;potion of healing&apos;</source>
        <translation>%1 ist kein Trank; versuch &apos;potion of healing&apos;</translation>
    </message>
    <message>
        <source>%1 is no potion; try &apos;potion of speed&apos;</source>
        <translation>%1 ist kein Trank; versuch &apos;potion of speed&apos;</translation>
    </message>
    <message>
        <source>%1 is no sign of %2 in %3</source>
        <translation>%1 ist in %3 kein Anzeichen für %2</translation>
    </message>
    <message>
        <source>%1 is no terrain that is counted</source>
        <translation>%1 ist kein Gelände, das gezählt wird</translation>
    </message>
    <message>
        <source>%1 is no trouble that can be named; they are %2</source>
        <translation>%1 ist keine Notlage, die sich nennen lässt; es gibt %2</translation>
    </message>
    <message>
        <source>%1 is no unicorn horn; try &apos;blessed unicorn horn&apos;</source>
        <translation>%1 ist kein unicorn horn; versuch &apos;blessed unicorn horn&apos;</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE, or a comparison such as &apos;price&gt;=100&apos;</source>
        <translation>%1 ist weder SCHLÜSSEL=WERT noch ein Vergleich wie &apos;price&gt;=100&apos;</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE; quote a value that has spaces, as in &apos;item=long sword&apos;</source>
        <translation>%1 hat nicht die Form SCHLÜSSEL=WERT; setz einen Wert mit Leerzeichen in Anführungszeichen, etwa &apos;item=long sword&apos;</translation>
    </message>
    <message>
        <source>%1 is not a chance such as &apos;3/4&apos;</source>
        <translation>%1 ist keine Chance wie &apos;3/4&apos;</translation>
    </message>
    <message>
        <source>%1 is not a command that makes a table</source>
        <translation>%1 ist kein Befehl, der eine Tabelle erzeugt</translation>
    </message>
    <message>
        <source>%1 is not a discovery, as &apos;potion of sleeping (ruby)&apos; is</source>
        <translation>%1 ist keine Entdeckung wie &apos;potion of sleeping (ruby)&apos;</translation>
    </message>
    <message>
        <source>%1 is not a knowledge base for this version of Farlook; build or install Farlook again</source>
        <translation>%1 ist keine Wissensbasis für diese Version von Farlook; bau oder installiere Farlook neu</translation>
    </message>
    <message>
        <source>%1 is not a level and a property, such as &apos;7 speed&apos;</source>
        <translation>%1 ist keine Stufe mit Eigenschaft wie &apos;7 speed&apos;</translation>
    </message>
    <message>
        <source>%1 is not a level and a skill, such as &apos;expert long sword&apos;</source>
        <translation>%1 ist kein Grad mit Fertigkeit wie &apos;expert long sword&apos;</translation>
    </message>
    <message>
        <source>%1 is not a note that the game prints, as &apos;(being worn)&apos; and &apos;(0:4)&apos; are</source>
        <translation>%1 ist kein Zusatz des Spiels wie &apos;(being worn)&apos; oder &apos;(0:4)&apos;</translation>
    </message>
    <message>
        <source>%1 is not a percentage above 0 and up to 100, such as 95</source>
        <translation>%1 ist kein Prozentsatz über 0 und bis 100, etwa 95</translation>
    </message>
    <message>
        <source>%1 is not a place and its depth, such as &apos;oracle 7&apos; or &apos;big-room none&apos;</source>
        <translation>%1 ist kein Ort mit Tiefe wie &apos;oracle 7&apos; oder &apos;big-room none&apos;</translation>
    </message>
    <message>
        <source>%1 is not a quote; write one as &apos;sell 50&apos; or &apos;buy 133 charisma=9&apos;</source>
        <translation>%1 ist keine Preisangabe; schreib etwa &apos;sell 50&apos; oder &apos;buy 133 charisma=9&apos;</translation>
    </message>
    <message>
        <source>%1 is not a ring that takes an enchantment; try &apos;+3 ring of protection&apos;</source>
        <translation>%1 ist kein Ring mit Verzauberung; versuch &apos;+3 ring of protection&apos;</translation>
    </message>
    <message>
        <source>%1 is not a skill and its level, as &apos;long sword: expert&apos; is</source>
        <translation>%1 ist keine Fertigkeit mit Grad wie &apos;long sword: expert&apos;</translation>
    </message>
    <message>
        <source>%1 is not a suit of body armor; try &apos;plate mail&apos;</source>
        <translation>%1 ist keine Körperrüstung; versuch &apos;plate mail&apos;</translation>
    </message>
    <message>
        <source>%1 is not a tool; try &apos;magic marker (0:35)&apos;</source>
        <translation>%1 ist kein Werkzeug; versuch &apos;magic marker (0:35)&apos;</translation>
    </message>
    <message>
        <source>%1 is not a ttyrec; if it is compressed, unpack it first</source>
        <translation>%1 ist kein ttyrec; falls die Datei komprimiert ist, entpack sie zuerst</translation>
    </message>
    <message>
        <source>%1 is not a weapon or weapon-tool; try &apos;+5 long sword&apos;</source>
        <translation>%1 ist weder Waffe noch Waffenwerkzeug; versuch &apos;+5 long sword&apos;</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is not a whole number between -%2 and %3</source>
        <translation>%1 ist keine ganze Zahl zwischen -%2 und %3</translation>
    </message>
    <message>
        <source>%1 is not a whole number in %2%3</source>
        <translation>%1 ist keine ganze Zahl in %2%3</translation>
    </message>
    <message>
        <source>%1 is not a whole number in %2..%3</source>
        <translation>%1 ist keine ganze Zahl in %2..%3</translation>
    </message>
    <message>
        <source>%1 is not a whole number, which %2 needs</source>
        <translation>%1 ist keine ganze Zahl, wie %2 sie braucht</translation>
    </message>
    <message>
        <source>%1 is not allowed in a page&apos;s comment</source>
        <translation>%1 ist im Kommentar einer Seite nicht erlaubt</translation>
    </message>
    <message>
        <source>%1 is not an attack such as &apos;bite 2d6 poison&apos;</source>
        <translation>%1 ist kein Angriff wie &apos;bite 2d6 poison&apos;</translation>
    </message>
    <message>
        <source>%1 is not an attribute with its figure and peak, as &apos;dexterity 12..14&apos; is</source>
        <translation>%1 ist kein Attribut mit Wert und Höchstwert wie &apos;dexterity 12..14&apos;</translation>
    </message>
    <message>
        <source>%1 is not armor; try &apos;+3 gray dragon scales&apos;</source>
        <translation>%1 ist keine Rüstung; versuch &apos;+3 gray dragon scales&apos;</translation>
    </message>
    <message>
        <source>%1 is not armor; use worn=no</source>
        <translation>%1 ist keine Rüstung; nimm worn=no</translation>
    </message>
    <message>
        <source>%1 is not body armor; try &apos;gray dragon scale mail&apos;</source>
        <translation>%1 ist keine Körperrüstung; versuch &apos;gray dragon scale mail&apos;</translation>
    </message>
    <message>
        <source>%1 is not damage such as &apos;1d6+2d4+1&apos;</source>
        <translation>%1 ist kein Schaden wie &apos;1d6+2d4+1&apos;</translation>
    </message>
    <message>
        <source>%1 is not drunk, read or put on; give a potion, scroll, spellbook, ring, amulet or piece of armor</source>
        <translation>%1 wird weder getrunken noch gelesen noch angelegt; nenne einen Trank, eine Schriftrolle, ein Zauberbuch, einen Ring, ein Amulett oder ein Rüstungsteil</translation>
    </message>
    <message>
        <source>%1 is not in the midnight hour</source>
        <translation>%1 liegt nicht in der Mitternachtsstunde</translation>
    </message>
    <message>
        <source>%1 is not of the class &apos;%2&apos;; leave the class out</source>
        <translation>%1 gehört nicht zur Klasse &apos;%2&apos;; lass die Klasse weg</translation>
    </message>
    <message>
        <source>%1 is not one character</source>
        <translation>%1 ist kein einzelnes Zeichen</translation>
    </message>
    <message>
        <source>%1 is not six numbers</source>
        <translation>%1 sind nicht sechs Zahlen</translation>
    </message>
    <message>
        <source>%1 is not understood; the rest of this status line is</source>
        <translation>%1 wurde nicht verstanden, der Rest dieser Statuszeile schon</translation>
    </message>
    <message>
        <source>%1 is out of place; parameters go inside &quot;given&quot;</source>
        <translation>%1 steht am falschen Ort; Parameter gehören in &quot;given&quot;</translation>
    </message>
    <message>
        <source>%1 is outside %2; the nearest is %3</source>
        <translation>%1 liegt außerhalb von %2; am nächsten liegt %3</translation>
    </message>
    <message>
        <source>%1 is unsupported for %2: Farlook does not know this for that game; try an official release such as 5.0.0</source>
        <translation>%1 wird für %2 nicht unterstützt: Farlook weiß das für dieses Spiel nicht; versuch eine offizielle Version wie 5.0.0</translation>
    </message>
    <message>
        <source>%1 item</source>
        <translation>Gegenstand (%1)</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>Schlüssel (%1)</translation>
    </message>
    <message>
        <source>%1 kills you.</source>
        <translation>%1 tötet dich.</translation>
    </message>
    <message>
        <source>%1 layout</source>
        <translation>Grundriss (%1)</translation>
    </message>
    <message>
        <source>%1 leaves no corpse to revive; try revived=no</source>
        <translation>%1 hinterlässt keine Leiche zum Wiederbeleben; versuch revived=no</translation>
    </message>
    <message>
        <source>%1 leaves no corpse; choose another monster</source>
        <translation>%1 hinterlässt keine Leiche; wähl ein anderes Monster</translation>
    </message>
    <message>
        <source>%1 lesser threats are left out.</source>
        <translation>Ausgelassene geringere Bedrohungen: %1.</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>%1 line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 may be %2%3; name one</source>
        <translation>%1 kann %2%3 sein; nenne eines</translation>
    </message>
    <message>
        <source>%1 may kill you before this is over; cure that first</source>
        <translation>%1 kann dich töten, bevor das vorbei ist; heile das zuerst</translation>
    </message>
    <message>
        <source>%1 monster</source>
        <translation>Monster (%1)</translation>
    </message>
    <message>
        <source>%1 must be a string, number, boolean or list</source>
        <translation>%1 muss Text, Zahl, Wahrheitswert oder Liste sein</translation>
    </message>
    <message>
        <source>%1 needs %2, as in: farlook %3</source>
        <translation>%1 braucht %2, etwa: farlook %3</translation>
    </message>
    <message>
        <source>%1 needs a price, as in: farlook price 133 --item &apos;ruby potion&apos;</source>
        <translation>%1 braucht einen Preis, etwa: farlook price 133 --item &apos;ruby potion&apos;</translation>
    </message>
    <message>
        <source>%1 needs a value; see --help</source>
        <translation>%1 braucht einen Wert; siehe --help</translation>
    </message>
    <message>
        <source>%1 never flips %2</source>
        <translation>%1 spiegelt %2 nie</translation>
    </message>
    <message>
        <source>%1 nutrition.</source>
        <translation>%1 Nährwert.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 hit points</source>
        <translation>%1 von %2 Trefferpunkten</translation>
    </message>
    <message>
        <source>%1 of %2 hit, for %3 damage</source>
        <translation>%1 von %2 treffen, mit %3 Schaden</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 or fewer</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>%1 quest, goal</source>
        <translation>%1-Quest, Ziel</translation>
    </message>
    <message>
        <source>%1 quest, home</source>
        <translation>%1-Quest, Heimat</translation>
    </message>
    <message>
        <source>%1 quest, locate</source>
        <translation>%1-Quest, Suche</translation>
    </message>
    <message>
        <source>%1 quest, lower filler</source>
        <translation>%1-Quest, untere Füllebene</translation>
    </message>
    <message>
        <source>%1 quest, upper filler</source>
        <translation>%1-Quest, obere Füllebene</translation>
    </message>
    <message>
        <source>%1 race</source>
        <translation>Volk (%1)</translation>
    </message>
    <message>
        <source>%1 role</source>
        <translation>Rolle (%1)</translation>
    </message>
    <message>
        <source>%1 sets %2 to %3, which Farlook lacks</source>
        <translation>%1 setzt %2 auf %3, was Farlook fehlt</translation>
    </message>
    <message>
        <source>%1 takes no enchantment; leave the number out</source>
        <translation>%1 hat keine Verzauberung; lass die Zahl weg</translation>
    </message>
    <message>
        <source>%1 takes one game, such as --game %2</source>
        <translation>%1 nimmt nur ein Spiel, etwa --game %2</translation>
    </message>
    <message>
        <source>%1 takes only flags, not %2; try: farlook %3</source>
        <translation>%1 nimmt nur Optionen, nicht %2; versuch: farlook %3</translation>
    </message>
    <message>
        <source>%1 takes yes or no, not %2</source>
        <translation>%1 nimmt yes oder no, nicht %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2 levels</source>
        <translation>%1 bis %2 Ebenen</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1 bis %2, im Mittel %3</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>Wert (%1)</translation>
    </message>
    <message>
        <source>%1 was changed in another window. Replace those changes with yours?</source>
        <translation>%1 wurde in einem anderen Fenster geändert. Diese Änderungen durch deine ersetzen?</translation>
    </message>
    <message>
        <source>%1 was saved for the game %2. Save this hero for %3 instead?</source>
        <translation>%1 wurde für das Spiel %2 gespeichert. Diesen Helden stattdessen für %3 speichern?</translation>
    </message>
    <message>
        <source>%1 will not be a second weapon</source>
        <translation>%1 lässt sich nicht als Zweitwaffe führen</translation>
    </message>
    <message>
        <source>%1, and 95% from turn %2</source>
        <translation>%1, und 95% ab Zug %2</translation>
    </message>
    <message>
        <source>%1, and costs you %2 hit points</source>
        <translation>%1 und kostet dich %2 Trefferpunkte</translation>
    </message>
    <message>
        <source>%1, and it will not come off</source>
        <translation>%1, und es lässt sich nicht ablegen</translation>
    </message>
    <message>
        <source>%1, away from monsters: it can neither kill you nor do lasting harm.</source>
        <translation>%1, fern von Monstern: Es kann dich weder töten noch dir bleibend schaden.</translation>
    </message>
    <message>
        <source>%1, by a portal at depth %2</source>
        <translation>%1, durch ein Portal in Tiefe %2</translation>
    </message>
    <message>
        <source>%1, down from depth %2</source>
        <translation>%1, abwärts ab Tiefe %2</translation>
    </message>
    <message>
        <source>%1, flipped both ways</source>
        <translation>%1, in beide Richtungen gespiegelt</translation>
    </message>
    <message>
        <source>%1, flipped left to right</source>
        <translation>%1, links und rechts vertauscht</translation>
    </message>
    <message>
        <source>%1, flipped top to bottom</source>
        <translation>%1, oben und unten vertauscht</translation>
    </message>
    <message>
        <source>%1, in its animal form:</source>
        <translation>%1, in Tiergestalt:</translation>
    </message>
    <message>
        <source>%1, in its human form:</source>
        <translation>%1, in Menschengestalt:</translation>
    </message>
    <message>
        <source>%1, layout %2</source>
        <translation>%1, Grundriss %2</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Ebene %2</translation>
    </message>
    <message>
        <source>%1, up from depth %2</source>
        <translation>%1, aufwärts ab Tiefe %2</translation>
    </message>
    <message>
        <source>%1, where it applies: mean %2, from %3 to %4</source>
        <translation>%1, sofern zutreffend: im Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>%1, which you have now</source>
        <translation>%1, was du schon hast</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%3.%2.%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. A game started now has base Luck %2.</source>
        <translation>%1. Ein jetzt begonnenes Spiel hat Basisglück %2.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1: %2 is not a whole number in %3..%4%5</source>
        <translation>%1: %2 ist keine ganze Zahl in %3..%4%5</translation>
    </message>
    <message>
        <source>%1: anything that no other case names</source>
        <translation>%1: alles, was kein anderer Fall nennt</translation>
    </message>
    <message>
        <source>%1: death %2, lasting harm %3, passing trouble %4, something good %5.</source>
        <translation>%1: Tod %2, bleibender Schaden %3, vorübergehendes Übel %4, etwas Gutes %5.</translation>
    </message>
    <message>
        <source>%1: differs</source>
        <translation>%1: anders</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: im Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>%1: mean %2, so this is %3 less</source>
        <translation>%1: im Mittel %2, hier also %3 weniger</translation>
    </message>
    <message>
        <source>%1: mean %2, so this is %3 more</source>
        <translation>%1: im Mittel %2, hier also %3 mehr</translation>
    </message>
    <message>
        <source>%1: the same</source>
        <translation>%1: gleich</translation>
    </message>
    <message>
        <source>%1:1: no such file; a pack is a folder that farlook-import wrote</source>
        <translation>%1:1: Datei nicht gefunden; ein Paket ist ein Ordner, den farlook-import geschrieben hat</translation>
    </message>
    <message>
        <source>%1; %2 (%3)</source>
        <translation>%1; %2 (%3)</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; meinst du &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>%1; it is in %2</source>
        <translation>%1; das gibt es in %2</translation>
    </message>
    <message>
        <source>%1; it is known in %2</source>
        <translation>%1; bekannt ist sie in %2</translation>
    </message>
    <message>
        <source>%1; no game was seen</source>
        <translation>%1; es war kein Spiel zu sehen</translation>
    </message>
    <message>
        <source>%1; similar, but with meanings of their own: &apos;%2&apos;</source>
        <translation>%1; ähnlich, aber mit eigener Bedeutung: &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>(level + 1)d%1</source>
        <translation>(Stufe + 1)d%1</translation>
    </message>
    <message>
        <source>(observed)</source>
        <translation>(beobachtet)</translation>
    </message>
    <message>
        <source>(read)</source>
        <translation>(gelesen)</translation>
    </message>
    <message>
        <source>+0 or less</source>
        <translation>+0 oder weniger</translation>
    </message>
    <message>
        <source>, not %1</source>
        <translation>, nicht %1</translation>
    </message>
    <message>
        <source>, or &apos;until&apos;</source>
        <translation> und auch nicht &apos;until&apos;</translation>
    </message>
    <message>
        <source>--batch reads its questions from standard input; leave out %1</source>
        <translation>--batch liest seine Fragen von der Standardeingabe; lass %1 weg</translation>
    </message>
    <message>
        <source>--chance needs a question with times or turns, such as pray; %1 has neither</source>
        <translation>--chance braucht eine Frage mit times oder turns, etwa pray; %1 hat beides nicht</translation>
    </message>
    <message>
        <source>--event and --chance go together, as in: farlook ask pray --event accepted --chance 95</source>
        <translation>--event und --chance gehören zusammen, etwa: farlook ask pray --event accepted --chance 95</translation>
    </message>
    <message>
        <source>--format ics takes one game, such as --game %1</source>
        <translation>--format ics nimmt nur ein Spiel, etwa --game %1</translation>
    </message>
    <message>
        <source>--from goes with --solve</source>
        <translation>--from gehört zu --solve</translation>
    </message>
    <message>
        <source>--output would replace %1, which this command uses; name another file</source>
        <translation>--output würde %1 ersetzen, das dieser Befehl benutzt; nenne eine andere Datei</translation>
    </message>
    <message>
        <source>--save needs --hero, and only her game</source>
        <translation>--save braucht --hero und nur das Spiel des Helden</translation>
    </message>
    <message>
        <source>--size: %1 is not a size from 480x360 to 8000x8000, such as 1280x800</source>
        <translation>--size: %1 ist keine Größe von 480x360 bis 8000x8000, etwa 1280x800</translation>
    </message>
    <message>
        <source>--vary %1 needs 1 to %2 values, as in &apos;%3=a|b&apos; or %4=1..5</source>
        <translation>--vary %1 braucht 1 bis %2 Werte, etwa &apos;%3=a|b&apos; oder %4=1..5</translation>
    </message>
    <message>
        <source>--vary %1: %2 is not LOW..HIGH or LOW..HIGH:STEP, as in -3..3</source>
        <translation>--vary %1: %2 hat nicht die Form VON..BIS oder VON..BIS:SCHRITT, etwa -3..3</translation>
    </message>
    <message>
        <source>--vary %1: more than %2 values; narrow the range or add a step, as in 0..5000:100</source>
        <translation>--vary %1: mehr als %2 Werte; enge den Bereich ein oder gib einen Schritt an, etwa 0..5000:100</translation>
    </message>
    <message>
        <source>--vary makes more than %1 rows; narrow a range</source>
        <translation>--vary ergibt mehr als %1 Zeilen; enge einen Bereich ein</translation>
    </message>
    <message>
        <source>--vary takes one parameter, or two different ones</source>
        <translation>--vary nimmt einen Parameter oder zwei verschiedene</translation>
    </message>
    <message>
        <source>0 for that of a usual game</source>
        <translation>0 für den Wert eines gewöhnlichen Spiels</translation>
    </message>
    <message>
        <source>0 if you do not know it</source>
        <translation>0, wenn unbekannt</translation>
    </message>
    <message>
        <source>; it has: %1</source>
        <translation>; es gibt: %1</translation>
    </message>
    <message>
        <source>; it is known for %1</source>
        <translation>; bekannt ist sie für %1</translation>
    </message>
    <message>
        <source>; the nearest is %1</source>
        <translation>; am nächsten liegt %1</translation>
    </message>
    <message>
        <source>A Healer is immune</source>
        <translation>Heiler sind immun</translation>
    </message>
    <message>
        <source>A NetHack spoiler reference that computes its answers.</source>
        <translation>Ein NetHack-Spoiler-Nachschlagewerk, das seine Antworten berechnet.</translation>
    </message>
    <message>
        <source>A Rogue&apos;s experience helps</source>
        <translation>Einem Dieb hilft seine Erfahrung</translation>
    </message>
    <message>
        <source>A base chance of %1 and a penalty of %2 give %3 in 100</source>
        <translation>Eine Grundchance von %1 und ein Malus von %2 ergeben %3 von 100</translation>
    </message>
    <message>
        <source>A black pudding, once for each sink</source>
        <translation>Ein black pudding, einmal je Spülbecken</translation>
    </message>
    <message>
        <source>A blessed book is never too hard, and a cursed one always</source>
        <translation>Ein gesegnetes Buch ist nie zu schwer, ein verfluchtes immer</translation>
    </message>
    <message>
        <source>A blessed scroll adds %1</source>
        <translation>Eine gesegnete Schriftrolle gibt %1 dazu</translation>
    </message>
    <message>
        <source>A blessed scroll adds 1</source>
        <translation>Eine gesegnete Schriftrolle gibt 1 dazu</translation>
    </message>
    <message>
        <source>A blow that teleports you is cut down so as not to kill</source>
        <translation>Ein Schlag, der dich teleportiert, wird so abgeschwächt, dass er nicht tötet</translation>
    </message>
    <message>
        <source>A body that is at home in the cold does not slip</source>
        <translation>Ein an Kälte gewöhnter Körper rutscht nicht aus</translation>
    </message>
    <message>
        <source>A branch&apos;s length is drawn first</source>
        <translation>Zuerst wird die Länge eines Zweigs ausgelost</translation>
    </message>
    <message>
        <source>A cancelled gremlin steals nothing</source>
        <translation>Ein annullierter Gremlin stiehlt nichts</translation>
    </message>
    <message>
        <source>A cancelled monster cannot take hold</source>
        <translation>Ein annulliertes Monster kann nicht zupacken</translation>
    </message>
    <message>
        <source>A cancelled one neither changes nor summons</source>
        <translation>Ein annulliertes verwandelt sich nicht und ruft keine Hilfe</translation>
    </message>
    <message>
        <source>A cancelled one only coughs</source>
        <translation>Eine annullierte hustet nur</translation>
    </message>
    <message>
        <source>A cancelled wand turns to dust when it is zapped</source>
        <translation>Ein annullierter Zauberstab zerfällt beim Benutzen zu Staub</translation>
    </message>
    <message>
        <source>A chain flies at you</source>
        <translation>Eine Kette fliegt auf dich zu</translation>
    </message>
    <message>
        <source>A change in an attribute lasts only as long as the form.</source>
        <translation>Eine Attributsänderung hält nur so lange wie die Gestalt.</translation>
    </message>
    <message>
        <source>A chest lies on the level</source>
        <translation>Auf der Ebene steht eine Truhe</translation>
    </message>
    <message>
        <source>A cockatrice&apos;s touch hits you: do you start turning to stone?</source>
        <translation>Die Berührung einer cockatrice trifft dich: Beginnst du zu versteinern?</translation>
    </message>
    <message>
        <source>A cold level of Gehennom</source>
        <translation>Eine kalte Ebene in Gehennom</translation>
    </message>
    <message>
        <source>A confused caster always fails</source>
        <translation>Wer verwirrt zaubert, scheitert immer</translation>
    </message>
    <message>
        <source>A corpse cannot raise Luck above its own worth</source>
        <translation>Eine Leiche kann das Glück nicht über ihren eigenen Wert heben</translation>
    </message>
    <message>
        <source>A crocodile corpse always becomes boots</source>
        <translation>Eine Krokodilleiche wird immer zu Stiefeln</translation>
    </message>
    <message>
        <source>A crown and the Wizard&apos;s death each add about 1,000 turns to the timeout</source>
        <translation>Die Krönung und der Tod des Wizard verlängern die Wartezeit um je etwa 1.000 Züge</translation>
    </message>
    <message>
        <source>A curse on %1 may keep you from putting it on.</source>
        <translation>Ein Fluch auf %1 kann dich daran hindern, es anzulegen.</translation>
    </message>
    <message>
        <source>A cursed amulet of strangulation counts as death. You have five turns in which a prayer or remove curse would save you.</source>
        <translation>Ein verfluchtes amulet of strangulation zählt als Tod. Dir bleiben fünf Züge, in denen ein Gebet oder remove curse dich retten würde.</translation>
    </message>
    <message>
        <source>A cursed horn cures nothing.</source>
        <translation>Ein verfluchtes Horn heilt nichts.</translation>
    </message>
    <message>
        <source>A cursed one tastes rotten, which may briefly confuse, blind or fell you.</source>
        <translation>Ein verfluchtes Stück schmeckt verdorben, was dich kurz verwirren, blenden oder umwerfen kann.</translation>
    </message>
    <message>
        <source>A cursed scroll empties a tool that is not blessed</source>
        <translation>Eine verfluchte Schriftrolle leert ein Werkzeug, das nicht gesegnet ist</translation>
    </message>
    <message>
        <source>A cursed scroll empties a wand that is not blessed</source>
        <translation>Eine verfluchte Schriftrolle leert einen nicht gesegneten Zauberstab</translation>
    </message>
    <message>
        <source>A cursed scroll goes on to work on the suit, judged by the scales&apos; enchantment</source>
        <translation>Eine verfluchte Schriftrolle wirkt danach auf die Rüstung, gemessen an der Verzauberung der Schuppen</translation>
    </message>
    <message>
        <source>A cursed scroll only angers monsters</source>
        <translation>Eine verfluchte Schriftrolle verärgert Monster nur</translation>
    </message>
    <message>
        <source>A cursed scroll takes away one point</source>
        <translation>Eine verfluchte Schriftrolle nimmt einen Punkt</translation>
    </message>
    <message>
        <source>A cursed tin may explode.</source>
        <translation>Eine verfluchte Dose kann explodieren.</translation>
    </message>
    <message>
        <source>A d5 reaches the number asked for</source>
        <translation>Ein d5 erreicht die gewünschte Zahl</translation>
    </message>
    <message>
        <source>A deadly dose takes 6 hit points and this many more</source>
        <translation>Eine tödliche Dosis kostet 6 Trefferpunkte und so viele dazu</translation>
    </message>
    <message>
        <source>A death counts even if your amulet would undo it.</source>
        <translation>Ein Tod zählt auch dann, wenn dein Amulett ihn rückgängig machen würde.</translation>
    </message>
    <message>
        <source>A dingo does not bark</source>
        <translation>Ein Dingo bellt nicht</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears a shirt</source>
        <translation>Ein Drachenkörper zerreißt ein Hemd</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears the cloak</source>
        <translation>Ein Drachenkörper zerreißt den Umhang</translation>
    </message>
    <message>
        <source>A few more come</source>
        <translation>Es kommen ein paar mehr</translation>
    </message>
    <message>
        <source>A fireball does nothing until it bursts</source>
        <translation>Ein Feuerball bewirkt nichts, bis er explodiert</translation>
    </message>
    <message>
        <source>A form that clings or whirls does not slip</source>
        <translation>Eine Gestalt, die sich festklammert oder wirbelt, rutscht nicht aus</translation>
    </message>
    <message>
        <source>A form that holds others cannot be held</source>
        <translation>Eine Gestalt, die andere festhält, kann nicht festgehalten werden</translation>
    </message>
    <message>
        <source>A form without hands drops helmet, gloves, shield and boots</source>
        <translation>Eine Gestalt ohne Hände verliert Helm, Handschuhe, Schild und Stiefel</translation>
    </message>
    <message>
        <source>A gamble: of the %1 things that it may be, these help: %2.</source>
        <translation>Ein Wagnis: Von den %1 Dingen, die es sein kann, helfen diese: %2.</translation>
    </message>
    <message>
        <source>A genocided form cannot be taken</source>
        <translation>Eine ausgerottete Gestalt kann man nicht annehmen</translation>
    </message>
    <message>
        <source>A gift needs experience level 3 and Luck of 0 or more</source>
        <translation>Ein Geschenk erfordert Erfahrungsstufe 3 und Glück von mindestens 0</translation>
    </message>
    <message>
        <source>A golem becomes a stone golem instead</source>
        <translation>Ein Golem wird stattdessen zum stone golem</translation>
    </message>
    <message>
        <source>A golem rises from what is left</source>
        <translation>Aus dem Rest erhebt sich ein Golem</translation>
    </message>
    <message>
        <source>A graveyard is announced only on the first visit</source>
        <translation>Ein Friedhof wird nur beim ersten Besuch angekündigt</translation>
    </message>
    <message>
        <source>A gremlin steals only at night</source>
        <translation>Ein Gremlin stiehlt nur nachts</translation>
    </message>
    <message>
        <source>A gremlin&apos;s stealing claw hits you: is an intrinsic lost, and which?</source>
        <translation>Die stehlende Klaue eines Gremlins trifft dich: Geht ein Intrinsic verloren, und welches?</translation>
    </message>
    <message>
        <source>A group counts once, and a shapeshifter as its true species. No species is extinct.</source>
        <translation>Eine Gruppe zählt einmal, ein Gestaltwandler als seine wahre Art. Keine Art ist ausgestorben.</translation>
    </message>
    <message>
        <source>A heavy shield divides the base chance by %1</source>
        <translation>Ein schwerer Schild teilt die Grundchance durch %1</translation>
    </message>
    <message>
        <source>A histogram&apos;s outline is for your present gear.</source>
        <translation>Der Umriss eines Histogramms gilt für deine jetzige Ausrüstung.</translation>
    </message>
    <message>
        <source>A hopeful feeling showed that the timeout was not over</source>
        <translation>Ein hoffnungsvolles Gefühl zeigte, dass die Sperre nicht vorbei war</translation>
    </message>
    <message>
        <source>A jump gets clear</source>
        <translation>Ein Sprung bringt in Sicherheit</translation>
    </message>
    <message>
        <source>A kind, a look such as &apos;jade ring&apos;, or a line of your inventory.</source>
        <translation>Eine Art, ein Aussehen wie &apos;jade ring&apos; oder eine Zeile deines Inventars.</translation>
    </message>
    <message>
        <source>A large monster always leaves a corpse</source>
        <translation>Ein großes Monster hinterlässt immer eine Leiche</translation>
    </message>
    <message>
        <source>A large or ill-fitting form bursts armor</source>
        <translation>Eine große oder unpassende Gestalt sprengt die Rüstung</translation>
    </message>
    <message>
        <source>A living light comes</source>
        <translation>Ein lebendes Licht erscheint</translation>
    </message>
    <message>
        <source>A lizard corpse cancels the new moon&apos;s effect</source>
        <translation>Eine lizard corpse hebt die Wirkung des Neumonds auf</translation>
    </message>
    <message>
        <source>A lizard leaves at most 2 turns of stun and confusion</source>
        <translation>Nach einer Eidechse bleiben höchstens 2 Züge Benommenheit und Verwirrung</translation>
    </message>
    <message>
        <source>A lost level takes the hit points that it once gave, here %1, but never your last one.</source>
        <translation>Eine verlorene Stufe kostet die Trefferpunkte, die sie einst brachte, hier %1, aber nie deinen letzten.</translation>
    </message>
    <message>
        <source>A magic fountain needs your own Luck to be 0 or more; it is %1</source>
        <translation>Ein magischer Brunnen erfordert eigenes Glück von mindestens 0; es beträgt %1</translation>
    </message>
    <message>
        <source>A magic key finds and disarms the trap, and leaves the lock shut</source>
        <translation>Ein magischer Schlüssel findet und entschärft die Falle und lässt das Schloss zu</translation>
    </message>
    <message>
        <source>A magic marker takes one recharging and no more</source>
        <translation>Ein magic marker lässt sich nur einmal aufladen</translation>
    </message>
    <message>
        <source>A maximum below your experience level costs a level</source>
        <translation>Ein Maximum unter deiner Erfahrungsstufe kostet eine Stufe</translation>
    </message>
    <message>
        <source>A message, a price or a screen (Ctrl+V)</source>
        <translation>Eine Meldung, ein Preis oder ein Bildschirm (Strg+V)</translation>
    </message>
    <message>
        <source>A monster appears.</source>
        <translation>Ein Monster erscheint.</translation>
    </message>
    <message>
        <source>A monster outlasts the chains that a breaking bridge scatters.</source>
        <translation>Ein Monster übersteht die Ketten, die eine berstende Brücke verstreut.</translation>
    </message>
    <message>
        <source>A negative alignment record must be made up first</source>
        <translation>Ein negativer Gesinnungswert muss erst ausgeglichen werden</translation>
    </message>
    <message>
        <source>A negative ring is cursed</source>
        <translation>Ein negativer Ring ist verflucht</translation>
    </message>
    <message>
        <source>A new form may burst your armor.</source>
        <translation>Eine neue Gestalt kann deine Rüstung sprengen.</translation>
    </message>
    <message>
        <source>A new form may destroy your armor: ask polymorph-in-armor.</source>
        <translation>Eine neue Gestalt kann deine Rüstung zerstören: Frage polymorph-in-armor.</translation>
    </message>
    <message>
        <source>A nurse restores all your hit points</source>
        <translation>Eine nurse stellt alle deine Trefferpunkte wieder her</translation>
    </message>
    <message>
        <source>A partial match only. Check the whole message against these:</source>
        <translation>Nur ein Teil stimmt überein. Vergleiche die ganze Meldung mit diesen:</translation>
    </message>
    <message>
        <source>A pet catches the gem and drops it</source>
        <translation>Ein Haustier fängt den Edelstein und lässt ihn fallen</translation>
    </message>
    <message>
        <source>A pet that is eating does not answer</source>
        <translation>Ein fressendes Haustier antwortet nicht</translation>
    </message>
    <message>
        <source>A potion does not shatter on water or air</source>
        <translation>Ein Trank zerbricht nicht auf Wasser oder Luft</translation>
    </message>
    <message>
        <source>A potion is uncursed, and holds no ghost or djinni.</source>
        <translation>Ein Trank ist nicht verflucht und enthält weder Geist noch Dschinn.</translation>
    </message>
    <message>
        <source>A potion wears off, perhaps in mid-crossing.</source>
        <translation>Ein Trank lässt nach, vielleicht mitten auf dem Weg.</translation>
    </message>
    <message>
        <source>A price: %1</source>
        <translation>Ein Preis: %1</translation>
    </message>
    <message>
        <source>A sacrifice showed that the timeout was 0</source>
        <translation>Ein Opfer zeigte, dass die Sperre 0 war</translation>
    </message>
    <message>
        <source>A saved life always finds land.</source>
        <translation>Wessen Leben gerettet wird, der findet immer Land.</translation>
    </message>
    <message>
        <source>A scared monster lets go, unless it is blind.</source>
        <translation>Ein verängstigtes Monster lässt los, außer es ist blind.</translation>
    </message>
    <message>
        <source>A scroll that is not identified has not been called anything either.</source>
        <translation>Eine nicht identifizierte Schriftrolle hast du auch nicht benannt.</translation>
    </message>
    <message>
        <source>A shapeshifter is in its own shape, and the Wizard of Yendor has not yet been killed.</source>
        <translation>Ein Gestaltwandler hat seine eigene Gestalt, und der Wizard of Yendor wurde noch nicht getötet.</translation>
    </message>
    <message>
        <source>A skilled caster cannot cast it under water.</source>
        <translation>Wer darin geübt ist, kann ihn unter Wasser nicht wirken.</translation>
    </message>
    <message>
        <source>A skilled caster must see the square to aim at.</source>
        <translation>Wer darin geübt ist, muss das Zielfeld sehen.</translation>
    </message>
    <message>
        <source>A sleeping monster does not answer</source>
        <translation>Ein schlafendes Monster antwortet nicht</translation>
    </message>
    <message>
        <source>A small, whirling or bodiless form slips out of armor</source>
        <translation>Eine kleine, wirbelnde oder körperlose Gestalt schlüpft aus der Rüstung</translation>
    </message>
    <message>
        <source>A spell is cast successfully. What lightning does to your eyes is left out.</source>
        <translation>Ein Zauber gelingt. Was ein Blitz deinen Augen antut, bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>A stack shares one fate.</source>
        <translation>Ein Stapel teilt dasselbe Schicksal.</translation>
    </message>
    <message>
        <source>A teleport takes you to another square; you come back for the next try.</source>
        <translation>Eine Teleportation bringt dich auf ein anderes Feld; für den nächsten Versuch kehrst du zurück.</translation>
    </message>
    <message>
        <source>A thrown potion hits no monster, and a fountain is not in a town.</source>
        <translation>Ein geworfener Trank trifft kein Monster, und ein Brunnen steht nicht in einer Stadt.</translation>
    </message>
    <message>
        <source>A trap in the floor is next to you with nothing in it, and you try until it is disarmed or you blunder onto it.</source>
        <translation>Eine Bodenfalle liegt neben dir und ist leer, und du versuchst es, bis sie entschärft ist oder du hineintappst.</translation>
    </message>
    <message>
        <source>A trouble that your status line does not show</source>
        <translation>Ein Leiden, das deine Statuszeile nicht zeigt</translation>
    </message>
    <message>
        <source>A turn is one attack, at normal speed. Figures are means, and the change is from what you wield now.</source>
        <translation>Ein Zug ist ein Angriff bei normalem Tempo. Die Zahlen sind Mittelwerte, und die Änderung bezieht sich auf das, was du jetzt führst.</translation>
    </message>
    <message>
        <source>A very old corpse is tainted</source>
        <translation>Eine sehr alte Leiche ist verseucht</translation>
    </message>
    <message>
        <source>A wand of wishing cannot hold more than 3 charges</source>
        <translation>Ein wand of wishing fasst höchstens 3 Ladungen</translation>
    </message>
    <message>
        <source>A wand of wishing comes recharged and empty, and mostly cancelled</source>
        <translation>Ein wand of wishing kommt schon einmal aufgeladen und leer, meist annulliert</translation>
    </message>
    <message>
        <source>A wand of wishing takes one recharging and no more</source>
        <translation>Ein wand of wishing verträgt nur eine Aufladung</translation>
    </message>
    <message>
        <source>A weapon in its hands adds to that.</source>
        <translation>Führt es eine Waffe, kommt deren Schaden hinzu.</translation>
    </message>
    <message>
        <source>A weapon is safe down to -%1</source>
        <translation>Eine Waffe ist bis hinab zu -%1 sicher</translation>
    </message>
    <message>
        <source>A weapon is safe up to +%1</source>
        <translation>Eine Waffe ist bis +%1 sicher</translation>
    </message>
    <message>
        <source>A weapon past its safe limit evaporates</source>
        <translation>Eine Waffe jenseits ihrer sicheren Grenze verdampft</translation>
    </message>
    <message>
        <source>A web site, a wiki dump or Lua modules</source>
        <translation>Eine Website, ein Wiki-Dump oder Lua-Module</translation>
    </message>
    <message>
        <source>A were-creature attacks you for one round: does it change shape or summon help?</source>
        <translation>Ein Werwesen greift dich eine Runde lang an: Wechselt es die Gestalt oder ruft es Hilfe?</translation>
    </message>
    <message>
        <source>A whip cannot be cracked under water</source>
        <translation>Unter Wasser kann man nicht mit der Peitsche knallen</translation>
    </message>
    <message>
        <source>A whip only splashes the surface</source>
        <translation>Eine Peitsche klatscht nur auf die Oberfläche</translation>
    </message>
    <message>
        <source>A wish added 50 to 149 to the timeout</source>
        <translation>Ein Wunsch hat die Sperre um 50 bis 149 erhöht</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>RK</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>About Farlook</source>
        <translation>Über Farlook</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Acid explodes in water</source>
        <translation>Säure explodiert im Wasser</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Adjacent monster</source>
        <translation>Angrenzendes Monster</translation>
    </message>
    <message>
        <source>Afflictions</source>
        <translation>Leiden</translation>
    </message>
    <message>
        <source>After all the attempts</source>
        <translation>Nach allen Versuchen</translation>
    </message>
    <message>
        <source>After all the scrolls</source>
        <translation>Nach allen Schriftrollen</translation>
    </message>
    <message>
        <source>After all the turns</source>
        <translation>Nach allen Zügen</translation>
    </message>
    <message>
        <source>After its attacks</source>
        <translation>Nach seinen Angriffen</translation>
    </message>
    <message>
        <source>After sitting</source>
        <translation>Nach dem Sitzen</translation>
    </message>
    <message>
        <source>After that the fountain does no more</source>
        <translation>Danach tut der Brunnen nichts mehr</translation>
    </message>
    <message>
        <source>After the dips</source>
        <translation>Nach dem Eintauchen</translation>
    </message>
    <message>
        <source>After the drinks</source>
        <translation>Nach dem Trinken</translation>
    </message>
    <message>
        <source>After the flame</source>
        <translation>Nach der Flamme</translation>
    </message>
    <message>
        <source>After the kicks</source>
        <translation>Nach den Tritten</translation>
    </message>
    <message>
        <source>After the poison</source>
        <translation>Nach dem Gift</translation>
    </message>
    <message>
        <source>After the ray</source>
        <translation>Nach dem Strahl</translation>
    </message>
    <message>
        <source>After the uses</source>
        <translation>Nach den Anwendungen</translation>
    </message>
    <message>
        <source>After this use</source>
        <translation>Nach dieser Anwendung</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Against a level 1 hero with %1 hit points, no armor and no resistances</source>
        <translation>Gegen einen Helden der Stufe 1 mit %1 Trefferpunkten, ohne Rüstung und ohne Resistenzen</translation>
    </message>
    <message>
        <source>Against you, with %1 hit points and armor class %2</source>
        <translation>Gegen dich, mit %1 Trefferpunkten und Rüstungsklasse %2</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Alignment record</source>
        <translation>Gesinnungswert</translation>
    </message>
    <message>
        <source>All but what a curse keeps on</source>
        <translation>Alles außer dem, was ein Fluch festhält</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Alle Fragen</translation>
    </message>
    <message>
        <source>All within the turn of the freezing, the first included</source>
        <translation>Alle im Zug des Einfrierens, der erste mitgezählt</translation>
    </message>
    <message>
        <source>Already created</source>
        <translation>Bereits erzeugt</translation>
    </message>
    <message>
        <source>Already identified</source>
        <translation>Bereits identifiziert</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Außerdem: %1</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>Amulette</translation>
    </message>
    <message>
        <source>An Archeologist&apos;s fedora counts for %1</source>
        <translation>Der fedora eines Archäologen zählt %1</translation>
    </message>
    <message>
        <source>An altar has changed your alignment before</source>
        <translation>Ein Altar hat deine Gesinnung schon einmal geändert</translation>
    </message>
    <message>
        <source>An angry god must be mollified first</source>
        <translation>Ein zorniger Gott muss erst besänftigt werden</translation>
    </message>
    <message>
        <source>An angry shopkeeper adds a third</source>
        <translation>Ein wütender Händler schlägt ein Drittel auf</translation>
    </message>
    <message>
        <source>An artifact counts as its base kind.</source>
        <translation>Ein Artefakt zählt als seine Grundart.</translation>
    </message>
    <message>
        <source>An artifact falls to +0 instead</source>
        <translation>Ein Artefakt fällt stattdessen auf +0</translation>
    </message>
    <message>
        <source>An artifact that is at odds with you blasts you</source>
        <translation>Ein Artefakt, das dir feind ist, versetzt dir einen Schlag</translation>
    </message>
    <message>
        <source>An asterisk marks a difference.</source>
        <translation>Ein Sternchen markiert einen Unterschied.</translation>
    </message>
    <message>
        <source>An attack hits if a d20, one side larger for each later attack, is below 10, plus its level %1, plus your armor class %2, which is rolled if it is negative</source>
        <translation>Ein Angriff trifft, wenn ein d20, mit einer Seite mehr für jeden weiteren Angriff, unter der Summe aus 10, seiner Stufe %1 und deiner Rüstungsklasse %2 liegt, die ausgewürfelt wird, wenn sie negativ ist</translation>
    </message>
    <message>
        <source>An extinct species cannot be sent in</source>
        <translation>Eine ausgestorbene Art kann nicht herbeigerufen werden</translation>
    </message>
    <message>
        <source>An intelligent artifact blasts all but its rightful owner</source>
        <translation>Ein intelligentes Artefakt versetzt jedem außer seinem rechtmäßigen Besitzer einen Schlag</translation>
    </message>
    <message>
        <source>An iron golem rusts away</source>
        <translation>Ein iron golem verrostet</translation>
    </message>
    <message>
        <source>An item: %1</source>
        <translation>Ein Gegenstand: %1</translation>
    </message>
    <message>
        <source>An overtaxed hero cannot teleport</source>
        <translation>Ein überlasteter Held (Overtaxed) kann nicht teleportieren</translation>
    </message>
    <message>
        <source>An uncursed scroll adds one point</source>
        <translation>Eine nicht verfluchte Schriftrolle gibt einen Punkt</translation>
    </message>
    <message>
        <source>Angry shopkeeper</source>
        <translation>Wütender Händler</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer for my hero</source>
        <translation>Für meinen Helden antworten</translation>
    </message>
    <message>
        <source>Answer whatever I copy from the game</source>
        <translation>Alles beantworten, was ich aus dem Spiel kopiere</translation>
    </message>
    <message>
        <source>Any MediaWiki</source>
        <translation>Beliebiges MediaWiki</translation>
    </message>
    <message>
        <source>Any blindness is of the kind that wears off, and not from a face full of cream.</source>
        <translation>Eine Blindheit ist von der Art, die vergeht, und kommt nicht von Sahne im Gesicht.</translation>
    </message>
    <message>
        <source>Any corpse that it leaves is that of what it once was, and too old to be safe.</source>
        <translation>Hinterlässt es eine Leiche, so ist es die des Wesens, das es einst war, und zu alt, um sie gefahrlos zu essen.</translation>
    </message>
    <message>
        <source>Any other square next to you is free land. For what else a flood does to you, ask enter-water or enter-lava.</source>
        <translation>Jedes andere Feld neben dir ist freies Land. Was eine Flutung sonst mit dir macht, sagt enter-water oder enter-lava.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Appearance in the table</source>
        <translation>Aussehen in der Tabelle</translation>
    </message>
    <message>
        <source>Appearance or inventory line</source>
        <translation>Aussehen oder Inventarzeile</translation>
    </message>
    <message>
        <source>Appearances</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Are you a Tourist below level 15, or in a dunce cap or an uncovered shirt? It fits if that answer changes.</source>
        <translation>Bist du ein Tourist unter Stufe 15, oder trägst du eine dunce cap oder ein unbedecktes Hemd? Mit der anderen Antwort passt es.</translation>
    </message>
    <message>
        <source>Are you buying or selling? It fits the other way round.</source>
        <translation>Kaufst oder verkaufst du? Andersherum passt es.</translation>
    </message>
    <message>
        <source>Are you playing %1?</source>
        <translation>Spielst du %1?</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Armor past its safe limit evaporates</source>
        <translation>Rüstung jenseits ihrer sicheren Grenze verdampft</translation>
    </message>
    <message>
        <source>Armor that is not magical adds 1</source>
        <translation>Nichtmagische Rüstung gibt 1 dazu</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Artifacts created</source>
        <translation>Erzeugte Artefakte</translation>
    </message>
    <message>
        <source>Artifacts created so far: %1. Those that you have not seen count too.</source>
        <translation>Bisher erzeugte Artefakte: %1. Auch die zählen, die du nicht gesehen hast.</translation>
    </message>
    <message>
        <source>Artifacts made so far</source>
        <translation>Bisher erzeugte Artefakte</translation>
    </message>
    <message>
        <source>As in 1,3,2. Being moved about on the same level counts as 1.</source>
        <translation>Etwa 1,3,2. Auf derselben Ebene versetzt zu werden zählt als 1.</translation>
    </message>
    <message>
        <source>As in: healing, sleeping</source>
        <translation>Etwa: healing, sleeping</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>As your game shows it, with its curse status if you know that</source>
        <translation>Wie dein Spiel es zeigt, mit Fluchstatus, falls du ihn kennst</translation>
    </message>
    <message>
        <source>Ask about an older one</source>
        <translation>Nach einer älteren fragen</translation>
    </message>
    <message>
        <source>Ask to become %1. A new form may burst your armor.</source>
        <translation>Wähl als Gestalt %1. Eine neue Gestalt kann deine Rüstung sprengen.</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Verlangt: %1</translation>
    </message>
    <message>
        <source>Asking price</source>
        <translation>Verlangter Preis</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Asmodeus&apos;s lair</source>
        <translation>Asmodeus&apos; Hort</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Astral Plane</source>
        <translation>Astralebene</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At least one shore is not diagonal, and a teleport always finds land.</source>
        <translation>Mindestens ein Ufer liegt nicht diagonal, und eine Teleportation findet immer Land.</translation>
    </message>
    <message>
        <source>At level %1 it has %2 hit points, and is worth %3 experience.</source>
        <translation>Auf Stufe %1 hat es %2 Trefferpunkte und bringt %3 Erfahrungspunkte.</translation>
    </message>
    <message>
        <source>At level %1 it has no spell to use on you.</source>
        <translation>Auf Stufe %1 hat es keinen Zauber, den es gegen dich einsetzen kann.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies</source>
        <translation>Bei Neumond versteinert jedes Zischen</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies, even with a lizard corpse in the pack</source>
        <translation>Bei Neumond versteinert jedes Zischen, selbst mit einer lizard corpse im Inventar</translation>
    </message>
    <message>
        <source>At turn %1, a gift set the prayer timeout anew.</source>
        <translation>In Zug %1 hat ein Geschenk die Gebetssperre neu gesetzt.</translation>
    </message>
    <message>
        <source>At turn %1, a sacrifice left some prayer timeout.</source>
        <translation>In Zug %1 ließ ein Opfer etwas Gebetssperre übrig.</translation>
    </message>
    <message>
        <source>At turn %1, a sacrifice showed that the prayer timeout was over.</source>
        <translation>In Zug %1 zeigte ein Opfer, dass die Gebetssperre vorbei war.</translation>
    </message>
    <message>
        <source>At turn %1, a wish lengthened the prayer timeout.</source>
        <translation>In Zug %1 hat ein Wunsch die Gebetssperre verlängert.</translation>
    </message>
    <message>
        <source>At worst, %1: %2.</source>
        <translation>Schlimmstenfalls: %1 – %2.</translation>
    </message>
    <message>
        <source>At your level it takes %1 to %2 gold.</source>
        <translation>Auf deiner Stufe braucht es %1 bis %2 Gold.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Attacking it may harm you too: ask melee-attack.</source>
        <translation>Es anzugreifen kann auch dir schaden: Frage melee-attack.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Attribute points lost</source>
        <translation>Verlorene Attributspunkte</translation>
    </message>
    <message>
        <source>Audit a folder…</source>
        <translation>Ordner prüfen …</translation>
    </message>
    <message>
        <source>Audit a wiki&apos;s dump…</source>
        <translation>Dump eines Wikis prüfen …</translation>
    </message>
    <message>
        <source>Audit against %1</source>
        <translation>Abgleich mit %1</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>Automatic searching adds a free search to each turn</source>
        <translation>Automatisches Suchen gibt jedem Zug eine Suche gratis dazu</translation>
    </message>
    <message>
        <source>Baalzebub&apos;s lair</source>
        <translation>Baalzebubs Hort</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Bad Luck denies the wish</source>
        <translation>Pech verwehrt den Wunsch</translation>
    </message>
    <message>
        <source>Base AC</source>
        <translation>Basis-RK</translation>
    </message>
    <message>
        <source>Base Luck</source>
        <translation>Basisglück</translation>
    </message>
    <message>
        <source>Base Luck cannot pass %1</source>
        <translation>Das Basisglück kann nicht über %1 hinausgehen</translation>
    </message>
    <message>
        <source>Base chance from %1: %2</source>
        <translation>Grundchance aus %1: %2</translation>
    </message>
    <message>
        <source>Base die (large)</source>
        <translation>Grundwürfel (groß)</translation>
    </message>
    <message>
        <source>Base die (small)</source>
        <translation>Grundwürfel (klein)</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>Grundgegenstand</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>Grundpreis</translation>
    </message>
    <message>
        <source>Bees beyond two</source>
        <translation>Bienen über zwei hinaus</translation>
    </message>
    <message>
        <source>Begun at once, it takes 4 to 7 moves. Each turn spent otherwise adds up to 4.</source>
        <translation>Sofort begonnen, dauert es 4 bis 7 Aktionen. Jeder anders verbrachte Zug fügt bis zu 4 hinzu.</translation>
    </message>
    <message>
        <source>Being confused, you leave the box shut</source>
        <translation>Verwirrt, wie du bist, lässt du die Kiste zu</translation>
    </message>
    <message>
        <source>Being worn</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Beside your game</source>
        <translation>Neben deinem Spiel</translation>
    </message>
    <message>
        <source>Best: %1 (%2).</source>
        <translation>Am besten: %1 (%2).</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Am besten: %1.</translation>
    </message>
    <message>
        <source>Between tries you recover fully and deal with whatever came out.</source>
        <translation>Zwischen den Versuchen erholst du dich ganz und erledigst, was herauskam.</translation>
    </message>
    <message>
        <source>Beware</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Beware: %1.</source>
        <translation>Vorsicht: %1.</translation>
    </message>
    <message>
        <source>Big Room</source>
        <translation>Großer Raum</translation>
    </message>
    <message>
        <source>Blasts after the first</source>
        <translation>Stöße nach dem ersten</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>Gesegnet</translation>
    </message>
    <message>
        <source>Blessed scroll</source>
        <translation>Gesegnete Schriftrolle</translation>
    </message>
    <message>
        <source>Blessed weapons do extra damage to it.</source>
        <translation>Gesegnete Waffen fügen ihm zusätzlichen Schaden zu.</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Body armor</source>
        <translation>Körperrüstung</translation>
    </message>
    <message>
        <source>Boil it away</source>
        <translation>Verdampfen</translation>
    </message>
    <message>
        <source>Bonus that you have</source>
        <translation>Bonus, den du schon hast</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn after the step</source>
        <translation>Nicht feuerfeste Stiefel verbrennen nach dem Schritt</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn before they can hold you up</source>
        <translation>Nicht feuerfeste Stiefel verbrennen, bevor sie dich tragen können</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>In beide Richtungen</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Felsbrocken</translation>
    </message>
    <message>
        <source>Boulders and statues</source>
        <translation>Felsbrocken und Statuen</translation>
    </message>
    <message>
        <source>Boulders that are neither shown nor in a hole: %1. They are taken to be broken; if you or a monster hide one, move away and paste again.</source>
        <translation>Felsbrocken, die weder zu sehen noch in einem Loch sind: %1. Sie gelten als zerschlagen; verdeckst du oder ein Monster einen, geh weg und füge erneut ein.</translation>
    </message>
    <message>
        <source>Branch of the dungeon</source>
        <translation>Zweig des Dungeons</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Breaking a boulder, squeezing past one or reading a scroll of earth may still get you through, at a cost in Luck.</source>
        <translation>Einen Felsbrocken zerschlagen, dich an einem vorbeizwängen oder eine scroll of earth lesen kann dich noch durchbringen, kostet aber Glück.</translation>
    </message>
    <message>
        <source>Breath, spit, missiles and wands are no part of the round.</source>
        <translation>Odem, Speichel, Geschosse und Zauberstäbe gehören nicht zur Runde.</translation>
    </message>
    <message>
        <source>Breathing takes 15 power.</source>
        <translation>Der Odem kostet 15 Energie.</translation>
    </message>
    <message>
        <source>Breathless</source>
        <translation>Atmet nicht</translation>
    </message>
    <message>
        <source>Bridge and portcullis pass through what can walk through walls</source>
        <translation>Brücke und Fallgitter gehen durch alles hindurch, was durch Wände gehen kann</translation>
    </message>
    <message>
        <source>But you cannot cast it now: %1.</source>
        <translation>Du kannst ihn aber jetzt nicht wirken: %1.</translation>
    </message>
    <message>
        <source>But you may split, and the new gremlin takes half your hit points.</source>
        <translation>Aber du kannst dich teilen, und der neue Gremlin nimmt die Hälfte deiner Trefferpunkte.</translation>
    </message>
    <message>
        <source>But your form rusts, and loses up to %1 hit points for good.</source>
        <translation>Aber deine Gestalt rostet und verliert dauerhaft bis zu %1 Trefferpunkte.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>Buy, surcharged</source>
        <translation>Kauf mit Aufschlag</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Nenne es</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>Can I learn this spell, and what if I fail?</source>
        <translation>Kann ich diesen Zauber lernen, und was, wenn es misslingt?</translation>
    </message>
    <message>
        <source>Can have</source>
        <translation>Kann enthalten</translation>
    </message>
    <message>
        <source>Can safely pray</source>
        <translation>Kann gefahrlos beten</translation>
    </message>
    <message>
        <source>Can you win this fight?</source>
        <translation>Kannst du diesen Kampf gewinnen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cancelled. The position may still be solvable.</source>
        <translation>Abgebrochen. Die Stellung ist vielleicht noch lösbar.</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Im Inventar</translation>
    </message>
    <message>
        <source>Carving it takes %1 turns.</source>
        <translation>Das Einritzen dauert %1 Züge.</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Cells checked against %1: %2. Wrong: %3. Places skipped: %4.</source>
        <translation>Mit %1 abgeglichene Zellen: %2. Falsch: %3. Übersprungene Stellen: %4.</translation>
    </message>
    <message>
        <source>Cells checked: %1. Wrong: %2. Places skipped: %3.</source>
        <translation>Geprüfte Zellen: %1. Falsch: %2. Übersprungene Stellen: %3.</translation>
    </message>
    <message>
        <source>Chain lightning reaches 3 squares, and never misses</source>
        <translation>Ein Kettenblitz reicht 3 Felder weit und verfehlt nie</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Chance that %1: %2.</source>
        <translation>Chance auf „%1“: %2.</translation>
    </message>
    <message>
        <source>Chance that it costs you your amulet of life saving: %1.</source>
        <translation>Chance, dass es dich dein amulet of life saving kostet: %1.</translation>
    </message>
    <message>
        <source>Chance that it is cursed</source>
        <translation>Fluchwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Spielfigur</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Charges afterwards: %1 to %2.</source>
        <translation>Ladungen danach: %1 bis %2.</translation>
    </message>
    <message>
        <source>Charges afterwards: %1.</source>
        <translation>Ladungen danach: %1.</translation>
    </message>
    <message>
        <source>Charges afterwards: the scroll&apos;s number, or else one more</source>
        <translation>Ladungen danach: die Zahl der Schriftrolle, sonst eine mehr</translation>
    </message>
    <message>
        <source>Charges in the marker</source>
        <translation>Ladungen im Marker</translation>
    </message>
    <message>
        <source>Charges that it was about to gain</source>
        <translation>Ladungen, die es bekommen hätte</translation>
    </message>
    <message>
        <source>Charges that the scroll is worth</source>
        <translation>Ladungen, die die Schriftrolle bringt</translation>
    </message>
    <message>
        <source>Charges that the writing needs</source>
        <translation>Ladungen, die das Schreiben braucht</translation>
    </message>
    <message>
        <source>Charges, if it does not show them</source>
        <translation>Ladungen, falls er sie nicht anzeigt</translation>
    </message>
    <message>
        <source>Charges: %1 to %2.</source>
        <translation>Ladungen: %1 bis %2.</translation>
    </message>
    <message>
        <source>Charges: never more than a random one has</source>
        <translation>Ladungen: nie mehr als bei einem zufälligen Stück</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Charisma %1</source>
        <translation>Charisma %1</translation>
    </message>
    <message>
        <source>Charisma changes the price, unless it is 11 to 15</source>
        <translation>Charisma ändert den Preis, außer bei 11 bis 15</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Chart of depths</source>
        <translation>Tiefendiagramm</translation>
    </message>
    <message>
        <source>Check a page&apos;s tables against the game</source>
        <translation>Die Tabellen einer Seite mit dem Spiel abgleichen</translation>
    </message>
    <message>
        <source>Check the citation or note beside the old figure.</source>
        <translation>Prüfe den Beleg oder die Anmerkung neben der alten Zahl.</translation>
    </message>
    <message>
        <source>Check the count of a stack, your Charisma, the class and the game. A container&apos;s price includes its contents, and artifacts and gems follow other rules.</source>
        <translation>Prüfe die Stapelgröße, dein Charisma, die Klasse und das Spiel. Der Preis eines Behälters schließt den Inhalt ein, und für Artefakte und Edelsteine gelten andere Regeln.</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Choose, or press v in the game (V in 5.0.0)</source>
        <translation>Wähl eines, oder drück im Spiel v (in 5.0.0 V)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen …</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Citations checked: %1. Wrong: %2.</source>
        <translation>Geprüfte Belege: %1. Falsch: %2.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Markierungen entfernen</translation>
    </message>
    <message>
        <source>Click a depth in the chart, or type and press Enter: %1</source>
        <translation>Klicke im Diagramm auf eine Tiefe, oder tippe und drücke Enter: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Closest matches</source>
        <translation>Ähnlichste Treffer</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Cold freezes pools and moats, and hardens lava</source>
        <translation>Kälte friert Teiche und Wassergräben ein und lässt Lava erstarren</translation>
    </message>
    <message>
        <source>Cold rays</source>
        <translation>Kältestrahlen</translation>
    </message>
    <message>
        <source>Cold resistance keeps you from slipping</source>
        <translation>Kälteresistenz bewahrt dich vor dem Ausrutschen</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten …</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>Häufige Fragen</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>Gefährten</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Verwirrt</translation>
    </message>
    <message>
        <source>Confused, hallucinating or fumbling, you always set it off</source>
        <translation>Verwirrt, halluzinierend oder ungeschickt löst du sie immer aus</translation>
    </message>
    <message>
        <source>Confused, you take the worse of two rolls</source>
        <translation>Verwirrt nimmst du den schlechteren von zwei Würfen</translation>
    </message>
    <message>
        <source>Confused, you wipe out your own kind, and live only as long as your form lasts</source>
        <translation>Verwirrt rottest du deine eigene Art aus und lebst nur, solange deine Gestalt hält</translation>
    </message>
    <message>
        <source>Confused, you wipe out your own kind, which no amulet undoes</source>
        <translation>Verwirrt rottest du deine eigene Art aus, wogegen kein Amulett hilft</translation>
    </message>
    <message>
        <source>Confusion, clumsiness or the saddle makes you slip</source>
        <translation>Verwirrung, Ungeschick oder der Sattel lässt dich abrutschen</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Behälter</translation>
    </message>
    <message>
        <source>Containers and items at risk</source>
        <translation>Gefährdete Behälter und Gegenstände</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Copy as plain text</source>
        <translation>Als reinen Text kopieren</translation>
    </message>
    <message>
        <source>Copy as wiki markup</source>
        <translation>Als Wiki-Markup kopieren</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy one, or any page, as wiki markup</source>
        <translation>Eine davon oder jede Seite als Wiki-Markup kopieren</translation>
    </message>
    <message>
        <source>Copy the fixed page</source>
        <translation>Korrigierte Seite kopieren</translation>
    </message>
    <message>
        <source>Corroded or rotted</source>
        <translation>Korrodiert oder verrottet</translation>
    </message>
    <message>
        <source>Counting from</source>
        <translation>Gezählt ab</translation>
    </message>
    <message>
        <source>Crossing water, ice and lava</source>
        <translation>Wasser, Eis und Lava überqueren</translation>
    </message>
    <message>
        <source>Crowned</source>
        <translation>Gekrönt</translation>
    </message>
    <message>
        <source>Current power</source>
        <translation>Aktuelle Energie</translation>
    </message>
    <message>
        <source>Curse status</source>
        <translation>Fluchstatus</translation>
    </message>
    <message>
        <source>Curse status and enchantment</source>
        <translation>Fluchstatus und Verzauberung</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>Verflucht</translation>
    </message>
    <message>
        <source>Cursed scroll</source>
        <translation>Verfluchte Schriftrolle</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Damage (large)</source>
        <translation>Schaden (groß)</translation>
    </message>
    <message>
        <source>Damage (small)</source>
        <translation>Schaden (klein)</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>Schaden je Zug</translation>
    </message>
    <message>
        <source>Damage as it bursts</source>
        <translation>Schaden beim Bersten</translation>
    </message>
    <message>
        <source>Damage by its weight</source>
        <translation>Schaden durch sein Gewicht</translation>
    </message>
    <message>
        <source>Damage despite your resistance</source>
        <translation>Schaden trotz deiner Resistenz</translation>
    </message>
    <message>
        <source>Damage die</source>
        <translation>Schadenswürfel</translation>
    </message>
    <message>
        <source>Damage from a turn in the cloud</source>
        <translation>Schaden durch einen Zug in der Wolke</translation>
    </message>
    <message>
        <source>Damage from its jaws</source>
        <translation>Schaden durch die Bügel</translation>
    </message>
    <message>
        <source>Damage from the artifact</source>
        <translation>Schaden durch das Artefakt</translation>
    </message>
    <message>
        <source>Damage from the ball</source>
        <translation>Schaden durch die Kugel</translation>
    </message>
    <message>
        <source>Damage from the blast</source>
        <translation>Schaden durch die Explosion</translation>
    </message>
    <message>
        <source>Damage from the ceiling</source>
        <translation>Schaden durch die Decke</translation>
    </message>
    <message>
        <source>Damage from the explosion</source>
        <translation>Schaden durch die Explosion</translation>
    </message>
    <message>
        <source>Damage from the fall</source>
        <translation>Schaden durch den Sturz</translation>
    </message>
    <message>
        <source>Damage from the poison</source>
        <translation>Schaden durch das Gift</translation>
    </message>
    <message>
        <source>Damage from the rock</source>
        <translation>Schaden durch den Stein</translation>
    </message>
    <message>
        <source>Damage from the rune: twice this, and 5</source>
        <translation>Schaden durch die Rune: das Doppelte hiervon plus 5</translation>
    </message>
    <message>
        <source>Damage from the shock</source>
        <translation>Schaden durch den Schock</translation>
    </message>
    <message>
        <source>Damage from the tower of flame</source>
        <translation>Schaden durch die Flammensäule</translation>
    </message>
    <message>
        <source>Damage from the wrap</source>
        <translation>Schaden durch die Umschlingung</translation>
    </message>
    <message>
        <source>Damage from touching your gear anew</source>
        <translation>Schaden durch erneutes Berühren deiner Ausrüstung</translation>
    </message>
    <message>
        <source>Damage from what falls on you</source>
        <translation>Schaden durch das, was auf dich fällt</translation>
    </message>
    <message>
        <source>Damage to your arm</source>
        <translation>Schaden an deinem Arm</translation>
    </message>
    <message>
        <source>Damage, %1</source>
        <translation>Schaden, %1</translation>
    </message>
    <message>
        <source>Damage, %1d%2</source>
        <translation>Schaden, %1d%2</translation>
    </message>
    <message>
        <source>Damage, %1d6</source>
        <translation>Schaden, %1d6</translation>
    </message>
    <message>
        <source>Damage, 12d6</source>
        <translation>Schaden, 12d6</translation>
    </message>
    <message>
        <source>Damage, 1d8</source>
        <translation>Schaden, 1d8</translation>
    </message>
    <message>
        <source>Damage, 2d12</source>
        <translation>Schaden, 2d12</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>Gefahr: %1</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Days on the game&apos;s machine</source>
        <translation>Tage auf dem Spielrechner</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Deeper down, or against a more experienced hero, it may reach level %1.</source>
        <translation>Weiter unten oder gegen einen erfahreneren Helden kann es Stufe %1 erreichen.</translation>
    </message>
    <message>
        <source>Deepest level of this branch</source>
        <translation>Tiefste Ebene dieses Zweigs</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Depth of the Sanctum</source>
        <translation>Tiefe des Sanktums</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschicklichkeit</translation>
    </message>
    <message>
        <source>Dice of the horn&apos;s blast</source>
        <translation>Würfel für den Strahl des Horns</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Diluted</source>
        <translation>Verdünnt</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>Entdeckungen</translation>
    </message>
    <message>
        <source>Disintegration leaves no corpse, and so no scales</source>
        <translation>Desintegration hinterlässt keine Leiche und daher keine Schuppen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>Danach tauchen</translation>
    </message>
    <message>
        <source>Divine protection</source>
        <translation>Göttlicher Schutz</translation>
    </message>
    <message>
        <source>Do not pray: %1.</source>
        <translation>Bete nicht: %1.</translation>
    </message>
    <message>
        <source>Does a boulder pushed into liquid make dry land?</source>
        <translation>Schafft ein in Flüssigkeit geschobener Felsbrocken trockenes Land?</translation>
    </message>
    <message>
        <source>Does a given square get kelp when its level is made?</source>
        <translation>Bekommt ein bestimmtes Feld Seetang, wenn seine Ebene erzeugt wird?</translation>
    </message>
    <message>
        <source>Does a pit dug beside liquid flood, and with what?</source>
        <translation>Läuft eine neben Flüssigkeit gegrabene Grube voll, und womit?</translation>
    </message>
    <message>
        <source>Does a were-creature that is left alone change shape?</source>
        <translation>Wechselt ein Werwesen, das man in Ruhe lässt, die Gestalt?</translation>
    </message>
    <message>
        <source>Does one try bring up an item from the bottom?</source>
        <translation>Holt ein Versuch einen Gegenstand vom Grund herauf?</translation>
    </message>
    <message>
        <source>Does one try tame the hostile animal next to you?</source>
        <translation>Zähmt ein Versuch das feindselige Tier neben dir?</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Dragon armor</source>
        <translation>Drachenrüstungen</translation>
    </message>
    <message>
        <source>Dragon armor decides the form, with no risk of system shock</source>
        <translation>Die Drachenrüstung bestimmt die Gestalt, ohne Gefahr eines Systemschocks</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Dragons that come: %1 to %2.</source>
        <translation>Erscheinende Drachen: %1 bis %2.</translation>
    </message>
    <message>
        <source>Dragons that come: %1.</source>
        <translation>Erscheinende Drachen: %1.</translation>
    </message>
    <message>
        <source>Drink one</source>
        <translation>Trink einen</translation>
    </message>
    <message>
        <source>Drinking, reading and zapping</source>
        <translation>Trinken, lesen und Zauberstäbe benutzen</translation>
    </message>
    <message>
        <source>Dropped scales are always uncursed and +0</source>
        <translation>Hinterlassene Schuppen sind immer nicht verflucht und +0</translation>
    </message>
    <message>
        <source>Dropping a ring down a sink</source>
        <translation>Einen Ring in ein Spülbecken fallen lassen</translation>
    </message>
    <message>
        <source>Dropping an item on an altar</source>
        <translation>Einen Gegenstand auf einen Altar legen</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Dungeon</translation>
    </message>
    <message>
        <source>Dungeon level</source>
        <translation>Dungeon-Ebene</translation>
    </message>
    <message>
        <source>Dungeon overview</source>
        <translation>Dungeon-Übersicht</translation>
    </message>
    <message>
        <source>Dungeons of Doom</source>
        <translation>Verliese des Schicksals</translation>
    </message>
    <message>
        <source>Each chance is that the remedy ends the trouble and that you live through it. What monsters do meanwhile is left out.</source>
        <translation>Jede Chance gilt dafür, dass das Mittel die Not beendet und du es überlebst. Was Monster inzwischen tun, bleibt außen vor.</translation>
    </message>
    <message>
        <source>Each chance may be higher by up to %1, since Farlook cannot answer for: %2.</source>
        <translation>Jede Chance kann um bis zu %1 höher sein, denn hierfür hat Farlook keine Antwort: %2.</translation>
    </message>
    <message>
        <source>Each figure</source>
        <translation>Jede Zahl</translation>
    </message>
    <message>
        <source>Each further ray rolls on from the turn that was set</source>
        <translation>Jeder weitere Strahl würfelt ab dem festgelegten Zug weiter</translation>
    </message>
    <message>
        <source>Each monster is alone, hostile and in its own shape. Weapons and wands make it worse, and so does a group.</source>
        <translation>Jedes Monster ist allein, feindselig und in eigener Gestalt. Waffen und Zauberstäbe machen es gefährlicher, eine Gruppe ebenso.</translation>
    </message>
    <message>
        <source>Each one of the stack is destroyed one time in three</source>
        <translation>Jedes Stück des Stapels wird in einem von drei Fällen zerstört</translation>
    </message>
    <message>
        <source>Each point of positive enchantment adds 10 to the base price of armor and weapons.</source>
        <translation>Jeder Punkt positiver Verzauberung erhöht den Grundpreis von Rüstungen und Waffen um 10.</translation>
    </message>
    <message>
        <source>Each quote fits alone. Are they all for the very same object, and from the shops named?</source>
        <translation>Jeder Preis passt für sich allein. Gelten alle für genau denselben Gegenstand und stammen sie aus den genannten Läden?</translation>
    </message>
    <message>
        <source>Each scroll picks one of the pieces that you wear, and never one under a cloak or suit.</source>
        <translation>Jede Schriftrolle wählt eines der Teile, die du trägst, aber nie eines unter Umhang oder Rüstung.</translation>
    </message>
    <message>
        <source>Each special level in turn takes a free depth that leaves room for the later ones</source>
        <translation>Jede Spezialebene nimmt der Reihe nach eine freie Tiefe, die den späteren Platz lässt</translation>
    </message>
    <message>
        <source>Each step is from ice onto ice and takes one turn. You stop at the first slip.</source>
        <translation>Jeder Schritt führt von Eis auf Eis und dauert einen Zug. Beim ersten Ausrutschen hörst du auf.</translation>
    </message>
    <message>
        <source>Each table</source>
        <translation>Jede Tabelle</translation>
    </message>
    <message>
        <source>Each try costs a point of tameness, unless you are a Knight</source>
        <translation>Jeder Versuch kostet einen Punkt Zahmheit, außer du bist Ritter</translation>
    </message>
    <message>
        <source>Each turn from %1 to %2 is rolled for in order; if none comes up, the ice stays for good</source>
        <translation>Für jeden Zug von %1 bis %2 wird der Reihe nach gewürfelt; trifft es keinen, bleibt das Eis für immer</translation>
    </message>
    <message>
        <source>Each turn the lock gives %1 times in 100</source>
        <translation>In jedem Zug gibt das Schloss in %1 von 100 Fällen nach</translation>
    </message>
    <message>
        <source>Each uncursed thing is cursed one time in four, and blessed as often</source>
        <translation>Jedes nicht verfluchte Ding wird in einem von vier Fällen verflucht und ebenso oft gesegnet</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>Eating</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Eating to the end can choke you. Stopping when the game asks saves you, unless your nutrition is already %1 or more.</source>
        <translation>Wenn du zu Ende isst, kannst du ersticken. Aufzuhören, wenn das Spiel fragt, rettet dich, sofern dein Nährwert nicht schon %1 oder mehr beträgt.</translation>
    </message>
    <message>
        <source>Elbereth</source>
        <translation>Elbereth</translation>
    </message>
    <message>
        <source>Elbereth scares it, unless it is blinded or you are in Gehennom or on the Planes.</source>
        <translation>Elbereth schreckt es ab, außer es ist geblendet oder du bist in Gehennom oder auf den Elementarebenen oder der Astralebene.</translation>
    </message>
    <message>
        <source>Elbereth scares it, unless it is blinded.</source>
        <translation>Elbereth schreckt es ab, außer es ist geblendet.</translation>
    </message>
    <message>
        <source>Elbereth stops only blows, and only while the word is intact.</source>
        <translation>Elbereth hält nur Nahkampfangriffe ab, und nur solange das Wort unversehrt ist.</translation>
    </message>
    <message>
        <source>Elven armor, or a Wizard&apos;s cornuthaum, adds 1</source>
        <translation>Elfenrüstung oder der cornuthaum eines Zauberers gibt 1 dazu</translation>
    </message>
    <message>
        <source>Embedded armor adds nothing to the dragon&apos;s own armor class</source>
        <translation>Verschmolzene Rüstung verbessert die eigene Rüstungsklasse des Drachen nicht</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>Verzauberung</translation>
    </message>
    <message>
        <source>Enchantment, if it does not show it</source>
        <translation>Verzauberung, falls sie nicht angezeigt wird</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy beyond your maximum raises it</source>
        <translation>Energie über deinem Maximum erhöht es</translation>
    </message>
    <message>
        <source>Energy drained</source>
        <translation>Entzogene Energie</translation>
    </message>
    <message>
        <source>Energy gained</source>
        <translation>Gewonnene Energie</translation>
    </message>
    <message>
        <source>Engrave with it, away from monsters.</source>
        <translation>Graviere damit, fern von Monstern.</translation>
    </message>
    <message>
        <source>Engraving with a wand</source>
        <translation>Mit einem Zauberstab gravieren</translation>
    </message>
    <message>
        <source>Engraving with a wand, over writing in the dust</source>
        <translation>Mit einem Zauberstab über Schrift im Staub gravieren</translation>
    </message>
    <message>
        <source>Erodeproof</source>
        <translation>Erosionsfest</translation>
    </message>
    <message>
        <source>Even a hit does it no harm.</source>
        <translation>Selbst ein Treffer schadet ihm nicht.</translation>
    </message>
    <message>
        <source>Even a poorly armored target may dodge</source>
        <translation>Auch ein schlecht gerüstetes Ziel kann ausweichen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Every attribute rises if your own Luck is 4 or more</source>
        <translation>Alle Attribute steigen, wenn dein eigenes Glück mindestens 4 beträgt</translation>
    </message>
    <message>
        <source>Every letter comes out right</source>
        <translation>Jeder Buchstabe gelingt</translation>
    </message>
    <message>
        <source>Every special level, and what it holds</source>
        <translation>Jede Spezialebene und was sie enthält</translation>
    </message>
    <message>
        <source>Every way of pushing the boulders leaves you shut out.</source>
        <translation>Wie du die Felsbrocken auch schiebst, du bleibst ausgesperrt.</translation>
    </message>
    <message>
        <source>Everything on this page is also said for %1.</source>
        <translation>Alles auf dieser Seite steht auch bei %1.</translation>
    </message>
    <message>
        <source>Excalibur does not exist unless you have it, and wishes are declined.</source>
        <translation>Excalibur existiert nur, wenn du es hast, und Wünsche werden abgelehnt.</translation>
    </message>
    <message>
        <source>Excalibur exists already</source>
        <translation>Excalibur existiert schon</translation>
    </message>
    <message>
        <source>Excalibur needs a single long sword and experience level 5</source>
        <translation>Excalibur erfordert ein einzelnes long sword und Erfahrungsstufe 5</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>Erschöpfung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Expected tries: %1</source>
        <translation>Erwartete Versuche: %1</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Experience level</source>
        <translation>Erfahrungsstufe</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>Alles exportieren</translation>
    </message>
    <message>
        <source>Export language</source>
        <translation>Exportsprache</translation>
    </message>
    <message>
        <source>Export with preview…</source>
        <translation>Mit Vorschau exportieren …</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>Facing traps, doors and locks</source>
        <translation>Fallen, Türen und Schlösser</translation>
    </message>
    <message>
        <source>Fake Wizard&apos;s Tower, with portal</source>
        <translation>Falscher Turm des Zauberers, mit Portal</translation>
    </message>
    <message>
        <source>Fake Wizard&apos;s Tower, without portal</source>
        <translation>Falscher Turm des Zauberers, ohne Portal</translation>
    </message>
    <message>
        <source>Farlook already has a game called %1; give the pack another name</source>
        <translation>Farlook hat schon ein Spiel namens %1; gib dem Paket einen anderen Namen</translation>
    </message>
    <message>
        <source>Farlook cannot change it without disturbing the wording or markup.</source>
        <translation>Farlook kann das nicht ändern, ohne in Wortlaut oder Markup einzugreifen.</translation>
    </message>
    <message>
        <source>Farlook cannot compare %1 with the %2 of %3, which is %4.</source>
        <translation>Farlook kann %1 nicht mit der Angabe %2 von %3 vergleichen; sie lautet %4.</translation>
    </message>
    <message>
        <source>Farlook cannot follow a fight with a monster that answers blows, and heals or summons</source>
        <translation>Farlook kann keinem Kampf mit einem Monster folgen, das Schläge erwidert und dazu heilt oder beschwört</translation>
    </message>
    <message>
        <source>Farlook cannot follow a skilled caster&apos;s blasts so near you, since %1. From 3 squares away none reaches you</source>
        <translation>Farlook kann die Explosionen eines geübten Zauberers so nah bei dir nicht verfolgen: %1. Aus 3 Feldern Abstand erreicht dich keine</translation>
    </message>
    <message>
        <source>Farlook cannot follow a whole fight with the %1, since %2.</source>
        <translation>Farlook kann keinen ganzen Kampf gegen %1 verfolgen, denn %2.</translation>
    </message>
    <message>
        <source>Farlook cannot follow what comes of that; with it, your chance of a deadly wound is at most %1.</source>
        <translation>Farlook kann nicht verfolgen, was daraus wird; mitgerechnet ist deine Chance auf eine tödliche Wunde höchstens %1.</translation>
    </message>
    <message>
        <source>Farlook cannot make this table again: %1</source>
        <translation>Farlook kann diese Tabelle nicht neu erzeugen: %1</translation>
    </message>
    <message>
        <source>Farlook cannot tell which column names the rows.</source>
        <translation>Farlook erkennt nicht, welche Spalte die Zeilen benennt.</translation>
    </message>
    <message>
        <source>Farlook cannot work out all that its attacks do.</source>
        <translation>Farlook kann nicht alles berechnen, was seine Angriffe bewirken.</translation>
    </message>
    <message>
        <source>Farlook does not follow gold, acid or a container into a fountain</source>
        <translation>Farlook berechnet nicht, was mit Gold, Säure oder einem Behälter in einem Brunnen geschieht</translation>
    </message>
    <message>
        <source>Farlook does not follow the washing of slippery gloves</source>
        <translation>Farlook berechnet das Waschen glitschiger Handschuhe nicht</translation>
    </message>
    <message>
        <source>Farlook does not know &apos;%1&apos; for %2</source>
        <translation>Farlook kennt &apos;%1&apos; für %2 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know how many hit points a level is worth in %1</source>
        <translation>Farlook weiß nicht, wie viele Trefferpunkte eine Stufe in %1 bringt</translation>
    </message>
    <message>
        <source>Farlook does not know how monsters are made, or how they fight, in %1</source>
        <translation>Farlook weiß nicht, wie Monster in %1 entstehen oder kämpfen</translation>
    </message>
    <message>
        <source>Farlook does not know how much energy a level is worth in %1</source>
        <translation>Farlook weiß nicht, wie viel Energie eine Stufe in %1 bringt</translation>
    </message>
    <message>
        <source>Farlook does not know how much is left of a partly eaten corpse</source>
        <translation>Farlook weiß nicht, wie viel von einer angegessenen Leiche übrig ist</translation>
    </message>
    <message>
        <source>Farlook does not know how soon your form&apos;s passive defence would stop its attacks</source>
        <translation>Farlook weiß nicht, wie bald die passive Abwehr deiner Gestalt seine Angriffe beenden würde</translation>
    </message>
    <message>
        <source>Farlook does not know how to retrieve items from this terrain.</source>
        <translation>Farlook weiß nicht, wie man Gegenstände aus diesem Gelände birgt.</translation>
    </message>
    <message>
        <source>Farlook does not know the %1 test in %2</source>
        <translation>Farlook kennt den Test %1 in %2 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the box %1.</source>
        <translation>Farlook kennt die Box %1 nicht.</translation>
    </message>
    <message>
        <source>Farlook does not know the calendar of %1.</source>
        <translation>Farlook kennt den Kalender von %1 nicht.</translation>
    </message>
    <message>
        <source>Farlook does not know the cures of %1</source>
        <translation>Farlook kennt die Heilmittel von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the damage of the %1</source>
        <translation>Farlook kennt den Schaden von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the difficulty of %1 in %2</source>
        <translation>Farlook kennt die Schwierigkeit von %1 in %2 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the difficulty of the %1</source>
        <translation>Farlook kennt die Schwierigkeit von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the dungeon of %1</source>
        <translation>Farlook kennt den Dungeon von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the enemies on the Quest of the %1</source>
        <translation>Farlook kennt die Gegner auf der Quest der Rolle %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the hit points of the %1</source>
        <translation>Farlook kennt die Trefferpunkte von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the odds of a seduction while you have a ring of adornment, which the demon may take or put on you</source>
        <translation>Farlook kennt die Chancen einer Verführung nicht, wenn du einen ring of adornment hast, den der Dämon nehmen oder dir anstecken kann</translation>
    </message>
    <message>
        <source>Farlook does not know the odds of a seduction while you wield that corpse. It may take off your gloves, which turns you to stone</source>
        <translation>Farlook kennt die Chancen einer Verführung nicht, während du diese Leiche führst. Der Dämon kann dir die Handschuhe ausziehen, was dich versteinert</translation>
    </message>
    <message>
        <source>Farlook does not know the odds on ice for a hero who fumbles already</source>
        <translation>Farlook kennt die Chancen auf Eis für einen ohnehin ungeschickten Helden nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the odds when you may drop the weapon that raises your Constitution; ask with it unwielded</source>
        <translation>Farlook kennt die Chancen nicht, wenn du die Waffe fallen lassen könntest, die deine Konstitution erhöht; frag, ohne sie zu führen</translation>
    </message>
    <message>
        <source>Farlook does not know the roles and races of %1</source>
        <translation>Farlook kennt die Rollen und Völker von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the rules of melee in %1</source>
        <translation>Farlook kennt die Nahkampfregeln von %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know the table %1 for %2%3</source>
        <translation>Farlook kennt die Tabelle %1 für %2 nicht%3</translation>
    </message>
    <message>
        <source>Farlook does not know the water of %1; try an official release</source>
        <translation>Farlook kennt das Wasser von %1 nicht; versuch eine offizielle Version</translation>
    </message>
    <message>
        <source>Farlook does not know these questions for both games: %1.</source>
        <translation>Diese Fragen kennt Farlook nicht für beide Spiele: %1.</translation>
    </message>
    <message>
        <source>Farlook does not know these tests in %1</source>
        <translation>Farlook kennt diese Tests in %1 nicht</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1.</source>
        <translation>Für %1 weiß Farlook das nicht.</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1. Choose an official release.</source>
        <translation>Für %1 weiß Farlook das nicht. Wähle eine offizielle Version.</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1; try an official release such as 5.0.0</source>
        <translation>Farlook weiß das für %1 nicht; versuch eine offizielle Version wie 5.0.0</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 does from inside</source>
        <translation>Farlook weiß nicht, was %1 von innen bewirkt</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 holds.</source>
        <translation>Farlook weiß nicht, was %1 enthält.</translation>
    </message>
    <message>
        <source>Farlook does not know what a blow with the %1 does</source>
        <translation>Farlook weiß nicht, was ein Schlag mit %1 bewirkt</translation>
    </message>
    <message>
        <source>Farlook does not know what a round of the %1 does</source>
        <translation>Farlook weiß nicht, was eine Runde von %1 bewirkt</translation>
    </message>
    <message>
        <source>Farlook does not know what becomes of a rider here; ask as if you had dismounted</source>
        <translation>Farlook weiß nicht, was hier aus einem Reiter wird; frag, als wärst du abgestiegen</translation>
    </message>
    <message>
        <source>Farlook does not know what is behind you. You have no footing, so the throw hurls you back, and a wall or a boulder there may kill you</source>
        <translation>Farlook weiß nicht, was hinter dir ist. Du hast keinen Halt, also schleudert dich der Wurf zurück, und eine Wand oder ein Felsbrocken dort kann dich töten</translation>
    </message>
    <message>
        <source>Farlook does not know what is in it; paste its contents, or ask about each with &apos;layers=1&apos;</source>
        <translation>Farlook weiß nicht, was darin ist; füg den Inhalt ein oder frag für jedes Stück mit &apos;layers=1&apos;</translation>
    </message>
    <message>
        <source>Farlook does not know what that weapon does when thrown inside a monster</source>
        <translation>Farlook weiß nicht, was diese Waffe bewirkt, wenn sie im Inneren eines Monsters geworfen wird</translation>
    </message>
    <message>
        <source>Farlook does not know what the %1 does</source>
        <translation>Farlook weiß nicht, was %1 bewirkt</translation>
    </message>
    <message>
        <source>Farlook does not know what water does in %1.</source>
        <translation>Farlook weiß nicht, was Wasser in %1 bewirkt.</translation>
    </message>
    <message>
        <source>Farlook does not know what your form&apos;s attack (%1) on the %2 does, to it or to you</source>
        <translation>Farlook weiß nicht, was der Angriff deiner Gestalt (%1) auf %2 bei ihm oder dir bewirkt</translation>
    </message>
    <message>
        <source>Farlook does not know when you last prayed; give the turns since then, as in &apos;turns=1000&apos;, or &apos;after=start&apos; if you never have</source>
        <translation>Farlook weiß nicht, wann du zuletzt gebetet hast; gib die Züge seither an, etwa &apos;turns=1000&apos;, oder &apos;after=start&apos;, wenn du es nie getan hast</translation>
    </message>
    <message>
        <source>Farlook does not know where a level teleporter leads in this branch</source>
        <translation>Farlook weiß nicht, wohin ein Ebenenteleporter in diesem Zweig führt</translation>
    </message>
    <message>
        <source>Farlook does not know whether this position can be solved.</source>
        <translation>Farlook weiß nicht, ob diese Stellung lösbar ist.</translation>
    </message>
    <message>
        <source>Farlook does not know which piece the scroll picks in %1; try alone=yes</source>
        <translation>Farlook weiß nicht, welches Teil die Schriftrolle in %1 wählt; versuch alone=yes</translation>
    </message>
    <message>
        <source>Farlook does not know which species the game puts in place of the %1 here</source>
        <translation>Farlook weiß nicht, welche Art das Spiel hier an die Stelle von %1 setzt</translation>
    </message>
    <message>
        <source>Farlook does not price %1; try an item such as &apos;ruby potion&apos;</source>
        <translation>Farlook berechnet keine Preise für %1; versuch einen Gegenstand wie &apos;ruby potion&apos;</translation>
    </message>
    <message>
        <source>Farlook does not price %1; try an item such as &apos;scroll of identify&apos;</source>
        <translation>Farlook berechnet keine Preise für %1; versuch einen Gegenstand wie &apos;scroll of identify&apos;</translation>
    </message>
    <message>
        <source>Farlook does not rank weapons for a polymorphed hero; ask melee-attack about each</source>
        <translation>Farlook ordnet keine Waffen für einen verwandelten Helden; frag melee-attack für jede einzeln</translation>
    </message>
    <message>
        <source>Farlook does not work out lycanthropy together with polymorphitis, or with polymorph control while you are stunned</source>
        <translation>Farlook berechnet Lykanthropie nicht zusammen mit Polymorphitis, oder mit Verwandlungskontrolle, während du benommen bist</translation>
    </message>
    <message>
        <source>Farlook follows at most %1 pushes</source>
        <translation>Farlook verfolgt höchstens %1 Stöße</translation>
    </message>
    <message>
        <source>Farlook has no %1 for %2 in this game.</source>
        <translation>Farlook hat in diesem Spiel für %2 keine Angabe zu %1.</translation>
    </message>
    <message>
        <source>Farlook has no odds for what it is, and ranks it by the worst case.</source>
        <translation>Farlook kennt keine Wahrscheinlichkeiten dafür, was es ist, und reiht es nach dem schlimmsten Fall ein.</translation>
    </message>
    <message>
        <source>Farlook has not read &apos;%1&apos; in the source of %2</source>
        <translation>Farlook hat &apos;%1&apos; im Quelltext von %2 nicht gelesen</translation>
    </message>
    <message>
        <source>Farlook has nothing to change.</source>
        <translation>Farlook hat nichts zu ändern.</translation>
    </message>
    <message>
        <source>Farlook has only the figures from the tables of %1. The game&apos;s code may add damage or other effects.</source>
        <translation>Farlook hat nur die Zahlen aus den Tabellen von %1. Der Code des Spiels kann Schaden oder andere Wirkungen hinzufügen.</translation>
    </message>
    <message>
        <source>Farlook has stopped following %1, because the hero was changed here.</source>
        <translation>Farlook verfolgt %1 nicht mehr, weil der Held hier geändert wurde.</translation>
    </message>
    <message>
        <source>Farlook has stopped following %1: %2. The hero is kept.</source>
        <translation>Farlook verfolgt %1 nicht mehr: %2. Der Held bleibt erhalten.</translation>
    </message>
    <message>
        <source>Farlook knows no item named %1 in %2.</source>
        <translation>Farlook kennt in %2 keinen Gegenstand namens %1.</translation>
    </message>
    <message>
        <source>Farlook knows no monster named %1 in %2.</source>
        <translation>Farlook kennt in %2 kein Monster namens %1.</translation>
    </message>
    <message>
        <source>Farlook ran out of budget before it found a solution.</source>
        <translation>Farlooks Suchbudget war aufgebraucht, bevor es eine Lösung fand.</translation>
    </message>
    <message>
        <source>Farlook reads no table that is in HTML or inside a template.</source>
        <translation>Farlook liest keine Tabellen in HTML oder innerhalb einer Vorlage.</translation>
    </message>
    <message>
        <source>Farlook sees no cure in your pack.</source>
        <translation>Farlook sieht in deinem Inventar kein Heilmittel.</translation>
    </message>
    <message>
        <source>Farlook&apos;s tools</source>
        <translation>Farlooks Werkzeuge</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Einrichtungen</translation>
    </message>
    <message>
        <source>Fewest charges</source>
        <translation>Wenigste Ladungen</translation>
    </message>
    <message>
        <source>Fighting monsters</source>
        <translation>Gegen Monster kämpfen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files written: %1. Start with %2</source>
        <translation>Geschriebene Dateien: %1. Beginne mit %2</translation>
    </message>
    <message>
        <source>Fill it with boulders</source>
        <translation>Mit Felsbrocken füllen</translation>
    </message>
    <message>
        <source>Fill the water and dig</source>
        <translation>Das Wasser zuschütten und graben</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter a table&apos;s column</source>
        <translation>Eine Tabellenspalte filtern</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>Auf der Seite suchen</translation>
    </message>
    <message>
        <source>Fire dries up a pool, and no other water</source>
        <translation>Feuer trocknet einen Teich aus, aber kein anderes Wasser</translation>
    </message>
    <message>
        <source>Fire melts ice</source>
        <translation>Feuer schmilzt Eis</translation>
    </message>
    <message>
        <source>Fire melts the ice, and within %1 turns a square thaws by itself with chance %2.</source>
        <translation>Feuer schmilzt das Eis, und binnen %1 Zügen taut ein Feld mit Wahrscheinlichkeit %2 von selbst.</translation>
    </message>
    <message>
        <source>Fire resistance keeps you alive, and only water walking keeps you up</source>
        <translation>Feuerresistenz hält dich am Leben, aber nur Wasserlaufen hält dich oben</translation>
    </message>
    <message>
        <source>Fire resistance protects you</source>
        <translation>Feuerresistenz schützt dich</translation>
    </message>
    <message>
        <source>First property</source>
        <translation>Erste Eigenschaft</translation>
    </message>
    <message>
        <source>Fixable</source>
        <translation>Korrigierbar</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Floor of Sokoban or Vlad&apos;s Tower</source>
        <translation>Stockwerk von Sokoban oder Vlads Turm</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Flying chains</source>
        <translation>Fliegende Ketten</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Follow a tmux pane</source>
        <translation>Einen tmux-Bereich verfolgen</translation>
    </message>
    <message>
        <source>Follow a ttyrec…</source>
        <translation>Ein ttyrec verfolgen …</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>Mein Spiel verfolgen</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>%1 wird verfolgt</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Food is whole, and an iron ball that you are chained to is on the ground unless it is in your pack.</source>
        <translation>Essen ist nicht angebissen, und eine an dich gekettete Eisenkugel liegt am Boden, sofern sie nicht im Inventar ist.</translation>
    </message>
    <message>
        <source>Food poisoning kills 10 to 19 turns after the meal.</source>
        <translation>Eine Lebensmittelvergiftung tötet 10 bis 19 Züge nach der Mahlzeit.</translation>
    </message>
    <message>
        <source>Food that is old or cursed may be rotten, and knock you out.</source>
        <translation>Altes oder verfluchtes Essen kann verdorben sein und dich bewusstlos machen.</translation>
    </message>
    <message>
        <source>Food to throw, or a scroll of taming to read</source>
        <translation>Futter zum Werfen oder eine scroll of taming zum Lesen</translation>
    </message>
    <message>
        <source>For a restored game: Luck just before saving, without a luckstone&apos;s bonus</source>
        <translation>Bei einem geladenen Spiel: das Glück kurz vor dem Speichern, ohne den Bonus eines luckstone</translation>
    </message>
    <message>
        <source>For a restored game: when the sitting that ended in the save had begun</source>
        <translation>Bei einem geladenen Spiel: wann die Sitzung begann, die mit dem Speichern endete</translation>
    </message>
    <message>
        <source>For a wiki</source>
        <translation>Für ein Wiki</translation>
    </message>
    <message>
        <source>For certain, %1.</source>
        <translation>Mit Sicherheit: %1.</translation>
    </message>
    <message>
        <source>For certain, %1: %2.</source>
        <translation>Mit Sicherheit: %1 – %2.</translation>
    </message>
    <message>
        <source>For certain, %1; at worst, %2: %3.</source>
        <translation>Mit Sicherheit: %1. Schlimmstenfalls: %2 – %3.</translation>
    </message>
    <message>
        <source>For experience level %1, %2 hit points and armor class %3.</source>
        <translation>Für Erfahrungsstufe %1, %2 Trefferpunkte und Rüstungsklasse %3.</translation>
    </message>
    <message>
        <source>For more, ask melee-attack and monster-attack</source>
        <translation>Mehr sagen die Fragen melee-attack und monster-attack</translation>
    </message>
    <message>
        <source>For more, ask melee-attack, monster-attack and monster-spell</source>
        <translation>Mehr sagen die Fragen melee-attack, monster-attack und monster-spell</translation>
    </message>
    <message>
        <source>For the chance of death, give own-hp: the hit points that you had before you took this form.</source>
        <translation>Gib für die Todeswahrscheinlichkeit own-hp an: die Trefferpunkte, die du hattest, bevor du diese Gestalt annahmst.</translation>
    </message>
    <message>
        <source>For variants in which scales are a cloak that melds onto a suit</source>
        <translation>Für Varianten, in denen Schuppen ein Umhang sind, der mit einer Rüstung verschmilzt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Fort Ludios</source>
        <translation>Fort Ludios</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>Gefunden in %1: %2</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>Bisher gefunden</translation>
    </message>
    <message>
        <source>Free land squares next to it</source>
        <translation>Angrenzende freie Landfelder</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Freeze the water and dig</source>
        <translation>Das Wasser einfrieren und graben</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Freitag</translation>
    </message>
    <message>
        <source>Friday the 13th</source>
        <translation>Freitag, der 13.</translation>
    </message>
    <message>
        <source>Friday the 13th takes 1 from Luck</source>
        <translation>Freitag, der 13., senkt das Glück um 1</translation>
    </message>
    <message>
        <source>Friday the 13th: Luck is lower.</source>
        <translation>Freitag, der 13.: Das Glück ist niedriger.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From further off it breathes: ask hit-by-ray.</source>
        <translation>Aus größerer Entfernung setzt es seinen Odem ein: Frage hit-by-ray.</translation>
    </message>
    <message>
        <source>Fruit falls</source>
        <translation>Obst fällt herab</translation>
    </message>
    <message>
        <source>Fruits short of eight</source>
        <translation>Früchte, die zu acht fehlen</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>Full moon: Luck is higher, were-creatures change sooner, and dogs are hard to tame with food at night.</source>
        <translation>Vollmond: Das Glück ist höher, Werwesen verwandeln sich eher, und Hunde sind nachts schwer mit Futter zu zähmen.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Further branches: %1</source>
        <translation>Weitere Zweige: %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Gehennom</source>
        <translation>Gehennom</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Edelsteine</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Genocidable</source>
        <translation>Genozid möglich</translation>
    </message>
    <message>
        <source>Genocided species</source>
        <translation>Ausgerottete Arten</translation>
    </message>
    <message>
        <source>Ghosts or djinn made so far</source>
        <translation>Bisher erzeugte Geister oder Dschinns</translation>
    </message>
    <message>
        <source>Gifts so far</source>
        <translation>Bisherige Geschenke</translation>
    </message>
    <message>
        <source>Give a time</source>
        <translation>Uhrzeit angeben</translation>
    </message>
    <message>
        <source>Give an appearance, and a price that fits it.</source>
        <translation>Gib ein Aussehen an und einen Preis, der dazu passt.</translation>
    </message>
    <message>
        <source>Glass brings no Luck, and is refused if you know or have named it</source>
        <translation>Glas bringt kein Glück und wird abgelehnt, wenn du es kennst oder benannt hast</translation>
    </message>
    <message>
        <source>Gnomish Mines</source>
        <translation>Gnomenminen</translation>
    </message>
    <message>
        <source>Gnomish Mines, filler</source>
        <translation>Gnomenminen, Füllebene</translation>
    </message>
    <message>
        <source>Go through it</source>
        <translation>Hindurchgehen</translation>
    </message>
    <message>
        <source>God&apos;s anger</source>
        <translation>Zorn des Gottes</translation>
    </message>
    <message>
        <source>Going deeper</source>
        <translation>Tiefer hinab</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gutes</translation>
    </message>
    <message>
        <source>Grease %1</source>
        <translation>%1 einfetten</translation>
    </message>
    <message>
        <source>Grease or oil, for a board</source>
        <translation>Fett oder Öl, für ein Brett</translation>
    </message>
    <message>
        <source>Greased</source>
        <translation>Eingefettet</translation>
    </message>
    <message>
        <source>Greatest chance</source>
        <translation>Höchste Chance</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>TP %1/%2</translation>
    </message>
    <message>
        <source>Hallucinating</source>
        <translation>Halluzinierend</translation>
    </message>
    <message>
        <source>Hallucination foils the gaze</source>
        <translation>Halluzination vereitelt den Blick</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Harm may also reach your own body, and kill you.</source>
        <translation>Schaden kann auch deinen eigenen Körper erreichen und dich töten.</translation>
    </message>
    <message>
        <source>Harm to your armor, and the hit point that strain may cost, are left out.</source>
        <translation>Schäden an deiner Rüstung und der Trefferpunkt, den Überanstrengung kosten kann, bleiben außen vor.</translation>
    </message>
    <message>
        <source>Has ice made by a cold ray thawed by itself after so many turns?</source>
        <translation>Ist Eis aus einem Kältestrahl nach so vielen Zügen von selbst getaut?</translation>
    </message>
    <message>
        <source>Have a shop price it, which risks nothing.</source>
        <translation>Lass in einem Laden den Preis bestimmen, das ist ohne Risiko.</translation>
    </message>
    <message>
        <source>Having killed the quest leader counts for %1</source>
        <translation>Den Quest-Anführer getötet zu haben zählt %1</translation>
    </message>
    <message>
        <source>Here is one round each way.</source>
        <translation>Hier ist je eine Runde für beide Seiten.</translation>
    </message>
    <message>
        <source>Highest price asked</source>
        <translation>Höchster verlangter Preis</translation>
    </message>
    <message>
        <source>Highest price offered</source>
        <translation>Höchstes Angebot</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>Hit points gained</source>
        <translation>Gewonnene Trefferpunkte</translation>
    </message>
    <message>
        <source>Hit points healed</source>
        <translation>Geheilte Trefferpunkte</translation>
    </message>
    <message>
        <source>Hit points lost: %1 to %2.</source>
        <translation>Verlorene Trefferpunkte: %1 bis %2.</translation>
    </message>
    <message>
        <source>Hit points lost: %1.</source>
        <translation>Verlorene Trefferpunkte: %1.</translation>
    </message>
    <message>
        <source>Hit points of your own body</source>
        <translation>Trefferpunkte deines eigenen Körpers</translation>
    </message>
    <message>
        <source>Hit points that go with the level</source>
        <translation>Trefferpunkte, die mit der Stufe verloren gehen</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hits that will confuse</source>
        <translation>Treffer, die verwirren werden</translation>
    </message>
    <message>
        <source>Holes that you must fill: %1. Boulders that could still reach one: at most %2.</source>
        <translation>Löcher, die du füllen musst: %1. Felsbrocken, die noch eines erreichen könnten: höchstens %2.</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Feiertag</translation>
    </message>
    <message>
        <source>Holidays in those days, on your clock (%1)</source>
        <translation>Feiertage an diesen Tagen, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Horn</translation>
    </message>
    <message>
        <source>Hostile, awake, unafraid and in view next to you throughout</source>
        <translation>Die ganze Zeit feindselig, wach, furchtlos und sichtbar neben dir</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>How deep each branch and level lies</source>
        <translation>Wie tief jeder Zweig und jede Ebene liegt</translation>
    </message>
    <message>
        <source>How deep is this level or entrance, given what I have found so far?</source>
        <translation>Wie tief liegt diese Ebene oder dieser Eingang, nach dem, was ich bisher gefunden habe?</translation>
    </message>
    <message>
        <source>How eroded it is</source>
        <translation>Wie stark es erodiert ist</translation>
    </message>
    <message>
        <source>How far it has decayed</source>
        <translation>Wie weit sie verwest ist</translation>
    </message>
    <message>
        <source>How firmly it holds you</source>
        <translation>Wie fest es dich hält</translation>
    </message>
    <message>
        <source>How it ends, counting that it heals</source>
        <translation>Wie es endet, seine Heilung mitgerechnet</translation>
    </message>
    <message>
        <source>How long it holds you</source>
        <translation>Wie lange es dich hält</translation>
    </message>
    <message>
        <source>How long will this lock take to pick or force, and what can go wrong?</source>
        <translation>Wie lange dauert es, dieses Schloss zu knacken oder aufzubrechen, und was kann schiefgehen?</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>Wie viele kommen</translation>
    </message>
    <message>
        <source>How many dragons come if I name one to a cursed scroll of genocide?</source>
        <translation>Wie viele Drachen kommen, wenn ich bei einer verfluchten scroll of genocide einen nenne?</translation>
    </message>
    <message>
        <source>How many hit points and how much energy will my next level bring?</source>
        <translation>Wie viele Trefferpunkte und wie viel Energie bringt meine nächste Stufe?</translation>
    </message>
    <message>
        <source>How many levels you fall</source>
        <translation>Wie viele Ebenen du fällst</translation>
    </message>
    <message>
        <source>How many more</source>
        <translation>Wie viele mehr</translation>
    </message>
    <message>
        <source>How many of exactly that species this game has made</source>
        <translation>Wie viele genau dieser Art die Partie erzeugt hat</translation>
    </message>
    <message>
        <source>How many of the stack mix</source>
        <translation>Wie viele Tränke des Stapels sich mischen</translation>
    </message>
    <message>
        <source>How many stacks it strikes</source>
        <translation>Wie viele Stapel es trifft</translation>
    </message>
    <message>
        <source>How many things it tries</source>
        <translation>Wie viele Dinge es versucht</translation>
    </message>
    <message>
        <source>How many things this use fixes</source>
        <translation>Wie viele Dinge diese Anwendung behebt</translation>
    </message>
    <message>
        <source>How many tries?</source>
        <translation>Wie viele Versuche?</translation>
    </message>
    <message>
        <source>How many you get</source>
        <translation>Wie viele du bekommst</translation>
    </message>
    <message>
        <source>How much Luck do I get for throwing this gem to a unicorn?</source>
        <translation>Wie viel Glück bekomme ich, wenn ich diesen Edelstein einem Einhorn zuwerfe?</translation>
    </message>
    <message>
        <source>How much damage does one plain hit do at this hour?</source>
        <translation>Wie viel Schaden macht ein einfacher Treffer zu dieser Stunde?</translation>
    </message>
    <message>
        <source>How much of the armor class counts</source>
        <translation>Wie viel von der Rüstungsklasse zählt</translation>
    </message>
    <message>
        <source>How often it strikes</source>
        <translation>Wie oft es zuschlägt</translation>
    </message>
    <message>
        <source>How the fight ends</source>
        <translation>Wie der Kampf endet</translation>
    </message>
    <message>
        <source>How tough will this monster be here, and will it be peaceful?</source>
        <translation>Wie stark wird dieses Monster hier sein, und wird es friedlich sein?</translation>
    </message>
    <message>
        <source>How your tries end</source>
        <translation>Wie deine Versuche enden</translation>
    </message>
    <message>
        <source>Humans, demons and covetous monsters cannot be tamed</source>
        <translation>Menschen, Dämonen und habgierige Monster lassen sich nicht zähmen</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>I am in trouble</source>
        <translation>Ich bin in Not</translation>
    </message>
    <message>
        <source>I climb these stairs in Gehennom with the Amulet: will I be pushed back?</source>
        <translation>Ich steige in Gehennom mit dem Amulett diese Treppe hinauf: Werde ich zurückgeworfen?</translation>
    </message>
    <message>
        <source>I found one of these: is it cursed, enchanted, charged?</source>
        <translation>Ich habe so etwas gefunden: Ist es verflucht, verzaubert, geladen?</translation>
    </message>
    <message>
        <source>I have never prayed</source>
        <translation>Ich habe nie gebetet</translation>
    </message>
    <message>
        <source>I prayed</source>
        <translation>Ich habe gebetet</translation>
    </message>
    <message>
        <source>I wished</source>
        <translation>Ich habe mir etwas gewünscht</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Ice never thaws by itself in this game</source>
        <translation>In diesem Spiel taut Eis nie von selbst</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>Identifiziert</translation>
    </message>
    <message>
        <source>Identify it. Trying it cannot kill you, but does lasting harm %1 of the time.</source>
        <translation>Identifiziere es. Ausprobieren kann dich nicht töten, richtet aber in %1 der Fälle bleibenden Schaden an.</translation>
    </message>
    <message>
        <source>Identify it. Trying it kills you %1 of the time, and does lasting harm %2.</source>
        <translation>Identifiziere es. Ausprobieren tötet dich in %1 der Fälle und richtet in %2 bleibenden Schaden an.</translation>
    </message>
    <message>
        <source>Identify it: Farlook cannot work out all the risks of trying it.</source>
        <translation>Identifiziere es: Farlook kann nicht alle Risiken des Ausprobierens berechnen.</translation>
    </message>
    <message>
        <source>Identify it: engraving has told all that it can.</source>
        <translation>Identifiziere ihn: Das Gravieren hat alles verraten, was es verraten kann.</translation>
    </message>
    <message>
        <source>Identifying by test</source>
        <translation>Durch Tests identifizieren</translation>
    </message>
    <message>
        <source>If I attack this monster once, will I hit it, kill it, or be sorry?</source>
        <translation>Wenn ich dieses Monster einmal angreife: Treffe ich, töte ich es, oder bereue ich es?</translation>
    </message>
    <message>
        <source>If I fall in</source>
        <translation>Wenn ich hineinfalle</translation>
    </message>
    <message>
        <source>If a wall sends the ray back, it can kill you.</source>
        <translation>Wirft eine Wand den Strahl zurück, kann er dich töten.</translation>
    </message>
    <message>
        <source>If a wall sends the ray back, it can put you to sleep.</source>
        <translation>Wirft eine Wand den Strahl zurück, kann er dich einschläfern.</translation>
    </message>
    <message>
        <source>If it does not open at once, it takes a second move, which you have only from &quot;You are slowing down&quot;, and which any attack on you prevents.</source>
        <translation>Geht sie nicht sofort auf, braucht es eine zweite Aktion, die du nur ab &quot;You are slowing down&quot; hast und die jeder Angriff auf dich verhindert.</translation>
    </message>
    <message>
        <source>If it has never been recharged, it cannot explode. Charges afterwards: %1.</source>
        <translation>Wurde er nie aufgeladen, kann er nicht explodieren. Ladungen danach: %1.</translation>
    </message>
    <message>
        <source>If it is cursed, it may not work as it should.</source>
        <translation>Ist es verflucht, wirkt es vielleicht nicht richtig.</translation>
    </message>
    <message>
        <source>If it is cursed, you cannot take it off again.</source>
        <translation>Ist es verflucht, kannst du es nicht wieder ablegen.</translation>
    </message>
    <message>
        <source>If it lands in water, it pulls you in.</source>
        <translation>Landet sie im Wasser, zieht sie dich hinein.</translation>
    </message>
    <message>
        <source>If left out, as your inventory shows</source>
        <translation>Ohne Angabe so, wie dein Inventar es zeigt</translation>
    </message>
    <message>
        <source>If left out, they are rolled as for a new one</source>
        <translation>Ohne Angabe werden sie wie für ein neues ausgewürfelt</translation>
    </message>
    <message>
        <source>If left out, your own if it is known, or else basic</source>
        <translation>Ohne Angabe deine eigene, falls bekannt, sonst Grundkenntnisse</translation>
    </message>
    <message>
        <source>If you are Weak, you have more than the 10 nutrition that casting needs.</source>
        <translation>Bist du Weak, hast du mehr als die 10 Nährwert, die das Zaubern braucht.</translation>
    </message>
    <message>
        <source>If you are asked for a level, you name the one below.</source>
        <translation>Wirst du nach einer Ebene gefragt, nennst du die nächsttiefere.</translation>
    </message>
    <message>
        <source>If you are in Gehennom, Elbereth scares nothing.</source>
        <translation>Bist du in Gehennom, schreckt Elbereth nichts ab.</translation>
    </message>
    <message>
        <source>If you are polymorphed: those that you had just before</source>
        <translation>Falls du verwandelt bist: die, die du unmittelbar davor hattest</translation>
    </message>
    <message>
        <source>If you did this %1, it may also be: %2.</source>
        <translation>Hast du das %1 getan, kann es auch sein: %2.</translation>
    </message>
    <message>
        <source>If you do not get out within a few turns, you die.</source>
        <translation>Kommst du nicht binnen weniger Züge heraus, stirbst du.</translation>
    </message>
    <message>
        <source>If you drink it</source>
        <translation>Wenn du es trinkst</translation>
    </message>
    <message>
        <source>If you eat its fresh corpse: %1.</source>
        <translation>Wenn du seine frische Leiche isst: %1.</translation>
    </message>
    <message>
        <source>If you eat the %1 corpse</source>
        <translation>Wenn du die Leiche (%1) isst</translation>
    </message>
    <message>
        <source>If you eat these corpses</source>
        <translation>Wenn du diese Leichen isst</translation>
    </message>
    <message>
        <source>If you go under, the chance that something is harmed is %1. Stacks harmed on average: %2.</source>
        <translation>Wenn du untertauchst, nimmt mit Wahrscheinlichkeit %1 etwas Schaden. Beschädigte Stapel im Mittel: %2.</translation>
    </message>
    <message>
        <source>If you go under, water harms nothing that is listed.</source>
        <translation>Wenn du untertauchst, schadet das Wasser nichts von dem, was aufgeführt ist.</translation>
    </message>
    <message>
        <source>If you put it on</source>
        <translation>Wenn du es anlegst</translation>
    </message>
    <message>
        <source>If you reach the wrong way, which costs no time and no tameness, you try again.</source>
        <translation>Greifst du in die falsche Richtung, was weder Zeit noch Zahmheit kostet, versuchst du es erneut.</translation>
    </message>
    <message>
        <source>If you read it</source>
        <translation>Wenn du es liest</translation>
    </message>
    <message>
        <source>If your life is saved, nearly all that you have of paper, cloth, leather or wood is gone.</source>
        <translation>Wird dein Leben gerettet, ist fast alles weg, was du aus Papier, Stoff, Leder oder Holz hast.</translation>
    </message>
    <message>
        <source>Illness kills 20 to %1 turns after it began. Each further infection cuts what is left to a third.</source>
        <translation>Eine Krankheit tötet 20 bis %1 Züge nach ihrem Beginn. Jede weitere Ansteckung kürzt den Rest auf ein Drittel.</translation>
    </message>
    <message>
        <source>Improving your gear</source>
        <translation>Ausrüstung verbessern</translation>
    </message>
    <message>
        <source>In Juiblex&apos;s swamp, moat counts as pool</source>
        <translation>In Juiblex&apos; Sumpf zählt Wassergraben als Teich</translation>
    </message>
    <message>
        <source>In a kraken&apos;s grip you cannot reach the floor.</source>
        <translation>Im Griff eines Kraken erreichst du den Boden nicht.</translation>
    </message>
    <message>
        <source>In a town</source>
        <translation>In einer Stadt</translation>
    </message>
    <message>
        <source>In any other form the armor is worn again</source>
        <translation>In jeder anderen Gestalt ist die Rüstung wieder angelegt</translation>
    </message>
    <message>
        <source>In figures, %1.</source>
        <translation>In Zahlen: %1.</translation>
    </message>
    <message>
        <source>In that case, %1.</source>
        <translation>In diesem Fall: %1.</translation>
    </message>
    <message>
        <source>In the air, you pass over it</source>
        <translation>In der Luft schwebst du darüber hinweg</translation>
    </message>
    <message>
        <source>In the midnight hour the undead roll their damage dice twice</source>
        <translation>In der Mitternachtsstunde würfeln Untote ihren Schaden zweimal</translation>
    </message>
    <message>
        <source>In the spell&apos;s school; restricted counts as unskilled</source>
        <translation>In der Schule des Zaubers; „gesperrt“ zählt als „ungeübt“</translation>
    </message>
    <message>
        <source>In this game it is made of something that your form can eat.</source>
        <translation>In diesem Spiel besteht es aus etwas, das deine Gestalt essen kann.</translation>
    </message>
    <message>
        <source>In this game the wand asks for no direction, and so holds more</source>
        <translation>In dieser Partie fragt der Zauberstab nach keiner Richtung und fasst daher mehr</translation>
    </message>
    <message>
        <source>In this game, by any means, whether or not you have seen them; at least those that you have</source>
        <translation>In diesem Spiel, egal wodurch und ob du sie gesehen hast; mindestens die, die du hast</translation>
    </message>
    <message>
        <source>In this game, by any means; those in your pack always count</source>
        <translation>In diesem Spiel, egal wodurch; die in deinem Inventar zählen immer</translation>
    </message>
    <message>
        <source>In this much trouble the prayer timeout must be %1 or less</source>
        <translation>Bei dieser Notlage darf die Gebetssperre höchstens %1 betragen</translation>
    </message>
    <message>
        <source>In those days, on your clock (%1)</source>
        <translation>An diesen Tagen, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Include the lesser threats</source>
        <translation>Auch geringere Bedrohungen zeigen</translation>
    </message>
    <message>
        <source>Include weapons that I do not have</source>
        <translation>Auch Waffen, die ich nicht habe</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>Intelligenz</translation>
    </message>
    <message>
        <source>Intelligence lost</source>
        <translation>Verlorene Intelligenz</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Hinein in</translation>
    </message>
    <message>
        <source>Intrinsics</source>
        <translation>Intrinsics</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Iron balls</source>
        <translation>Eisenkugeln</translation>
    </message>
    <message>
        <source>Iron chains</source>
        <translation>Eisenketten</translation>
    </message>
    <message>
        <source>Is it safe to pray now?</source>
        <translation>Kann ich jetzt gefahrlos beten?</translation>
    </message>
    <message>
        <source>Is the price for a stack? It fits a count of %1.</source>
        <translation>Gilt der Preis für einen Stapel? Er passt zur Anzahl %1.</translation>
    </message>
    <message>
        <source>Is the shopkeeper angry? It fits if that answer changes.</source>
        <translation>Ist der Händler wütend? Mit der anderen Antwort passt es.</translation>
    </message>
    <message>
        <source>Is this corpse safe, and what might it give me?</source>
        <translation>Ist diese Leiche ungefährlich, und was kann sie mir bringen?</translation>
    </message>
    <message>
        <source>Is your Charisma right? It fits Charisma %1.</source>
        <translation>Stimmt dein Charisma? Der Preis passt zu Charisma %1.</translation>
    </message>
    <message>
        <source>It already holds you</source>
        <translation>Es hält dich bereits fest</translation>
    </message>
    <message>
        <source>It appears during play, and not as a shopkeeper, temple priest, pet or summoned minion.</source>
        <translation>Es erscheint im Lauf des Spiels, und nicht als Händler, Tempelpriester, Haustier oder beschworener Diener.</translation>
    </message>
    <message>
        <source>It appears on dry, empty floor. What a level&apos;s plan or a special room asks for is made in other ways.</source>
        <translation>Es erscheint auf trockenem, leerem Boden. Was der Plan einer Ebene oder ein Spezialraum verlangt, wird anders erzeugt.</translation>
    </message>
    <message>
        <source>It asks, and you keep on your %1</source>
        <translation>Es fragt, und du behältst %1 an</translation>
    </message>
    <message>
        <source>It attacks your steed instead</source>
        <translation>Es greift stattdessen dein Reittier an</translation>
    </message>
    <message>
        <source>It beheads you</source>
        <translation>Es enthauptet dich</translation>
    </message>
    <message>
        <source>It blinds you</source>
        <translation>Sie macht dich blind</translation>
    </message>
    <message>
        <source>It burns you and your things.</source>
        <translation>Es verbrennt dich und deine Sachen.</translation>
    </message>
    <message>
        <source>It can drown you only while it is in or over water.</source>
        <translation>Es kann dich nur ertränken, solange es im oder über dem Wasser ist.</translation>
    </message>
    <message>
        <source>It can kill you if your hit points are %1 or fewer.</source>
        <translation>Es kann dich töten, wenn du %1 Trefferpunkte oder weniger hast.</translation>
    </message>
    <message>
        <source>It can move again</source>
        <translation>Es kann sich wieder bewegen</translation>
    </message>
    <message>
        <source>It cannot explode this time. Charges afterwards: %1.</source>
        <translation>Diesmal kann er nicht explodieren. Ladungen danach: %1.</translation>
    </message>
    <message>
        <source>It cannot hold your form</source>
        <translation>Es kann deine Gestalt nicht festhalten</translation>
    </message>
    <message>
        <source>It cannot live in what lies below</source>
        <translation>Es kann in dem, was darunter liegt, nicht leben</translation>
    </message>
    <message>
        <source>It cannot send you out of the tower</source>
        <translation>Sie kann dich nicht aus dem Turm schicken</translation>
    </message>
    <message>
        <source>It changes shape</source>
        <translation>Es wechselt die Gestalt</translation>
    </message>
    <message>
        <source>It comes back</source>
        <translation>Es kommt zurück</translation>
    </message>
    <message>
        <source>It confuses you</source>
        <translation>Sie verwirrt dich</translation>
    </message>
    <message>
        <source>It costs you no hit points.</source>
        <translation>Es kostet dich keine Trefferpunkte.</translation>
    </message>
    <message>
        <source>It covers you</source>
        <translation>Es bedeckt dich</translation>
    </message>
    <message>
        <source>It crosses one square at most, to a random shore, and your chance of drowning is %1.</source>
        <translation>Das überquert höchstens ein Feld, zu einem zufälligen Ufer, und du ertrinkst mit Wahrscheinlichkeit %1.</translation>
    </message>
    <message>
        <source>It cuts you in half</source>
        <translation>Es schneidet dich entzwei</translation>
    </message>
    <message>
        <source>It died as your pet</source>
        <translation>Es starb als dein Haustier</translation>
    </message>
    <message>
        <source>It dodges</source>
        <translation>Es weicht aus</translation>
    </message>
    <message>
        <source>It does not eat that</source>
        <translation>Das frisst es nicht</translation>
    </message>
    <message>
        <source>It does not fight; a round of attacks gives it a further chance to change.</source>
        <translation>Es kämpft nicht; eine Angriffsrunde gibt ihm eine weitere Chance, sich zu verwandeln.</translation>
    </message>
    <message>
        <source>It does nothing to you in a round of its own.</source>
        <translation>In seiner eigenen Runde tut es dir nichts.</translation>
    </message>
    <message>
        <source>It drains a level</source>
        <translation>Es entzieht eine Stufe</translation>
    </message>
    <message>
        <source>It drowns you</source>
        <translation>Es ertränkt dich</translation>
    </message>
    <message>
        <source>It enjoys it more than you do</source>
        <translation>Es hat mehr davon als du</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>Es explodiert</translation>
    </message>
    <message>
        <source>It fits you, you first take off what is in its place, and you take it off again if it does harm and is not cursed.</source>
        <translation>Es passt dir, du legst vorher ab, was an seiner Stelle sitzt, und legst es wieder ab, wenn es schadet und nicht verflucht ist.</translation>
    </message>
    <message>
        <source>It flies through the shade</source>
        <translation>Es fliegt durch den shade hindurch</translation>
    </message>
    <message>
        <source>It freezes you</source>
        <translation>Es lässt dich erstarren</translation>
    </message>
    <message>
        <source>It fumbles</source>
        <translation>Es patzt</translation>
    </message>
    <message>
        <source>It gains nothing.</source>
        <translation>Es gewinnt nichts.</translation>
    </message>
    <message>
        <source>It gains nothing: a magic marker takes one recharging and no more.</source>
        <translation>Er gewinnt nichts: Ein magic marker lässt sich nur einmal aufladen.</translation>
    </message>
    <message>
        <source>It gets no roll to resist</source>
        <translation>Es bekommt keinen Widerstandswurf</translation>
    </message>
    <message>
        <source>It gets something</source>
        <translation>Es bekommt etwas</translation>
    </message>
    <message>
        <source>It gives before you stop</source>
        <translation>Es gibt nach, bevor du aufhörst</translation>
    </message>
    <message>
        <source>It gives to this try</source>
        <translation>Es gibt bei diesem Versuch nach</translation>
    </message>
    <message>
        <source>It gives up and vanishes</source>
        <translation>Es gibt auf und verschwindet</translation>
    </message>
    <message>
        <source>It goes in once: each new try is a new risk.</source>
        <translation>Es geht einmal hinein: Jeder neue Versuch ist ein neues Risiko.</translation>
    </message>
    <message>
        <source>It goes out, and loses up to 150 turns of light.</source>
        <translation>Das Licht erlischt, und bis zu 150 Züge mit Licht gehen verloren.</translation>
    </message>
    <message>
        <source>It grabs you</source>
        <translation>Es packt dich</translation>
    </message>
    <message>
        <source>It hangs on your skill in attack spells.</source>
        <translation>Es hängt von deiner Fertigkeit in Angriffszaubern ab.</translation>
    </message>
    <message>
        <source>It happens to be erodeproof</source>
        <translation>Es ist zufällig erosionsfest</translation>
    </message>
    <message>
        <source>It happens to be greased</source>
        <translation>Es ist zufällig eingefettet</translation>
    </message>
    <message>
        <source>It has a charge left.</source>
        <translation>Er hat noch eine Ladung.</translation>
    </message>
    <message>
        <source>It has a charge left. If it explodes, it is as full as such a wand can be.</source>
        <translation>Er hat noch eine Ladung. Falls er explodiert, ist er so voll, wie ein solcher Zauberstab sein kann.</translation>
    </message>
    <message>
        <source>It has at least %1 charges.</source>
        <translation>Es hat mindestens %1 Ladungen.</translation>
    </message>
    <message>
        <source>It has fired before</source>
        <translation>Sie hat schon einmal ausgelöst</translation>
    </message>
    <message>
        <source>It has given its bees</source>
        <translation>Seine Bienen sind schon ausgeschwärmt</translation>
    </message>
    <message>
        <source>It has given its fruit</source>
        <translation>Sein Obst ist schon gefallen</translation>
    </message>
    <message>
        <source>It has hold of you</source>
        <translation>Es hält dich fest</translation>
    </message>
    <message>
        <source>It has never used such an item</source>
        <translation>Es hat noch nie so einen Gegenstand benutzt</translation>
    </message>
    <message>
        <source>It has no attack of its own that hurts you.</source>
        <translation>Es hat keinen eigenen Angriff, der dir schadet.</translation>
    </message>
    <message>
        <source>It has no charges.</source>
        <translation>Es hat keine Ladungen.</translation>
    </message>
    <message>
        <source>It has no resistance to %1.</source>
        <translation>Es hat keine Resistenz gegen %1.</translation>
    </message>
    <message>
        <source>It has not been cancelled.</source>
        <translation>Er wurde nicht annulliert.</translation>
    </message>
    <message>
        <source>It has several causes. The commonest is first.</source>
        <translation>Sie hat mehrere Ursachen. Die häufigste steht zuerst.</translation>
    </message>
    <message>
        <source>It has the patience to pull that off</source>
        <translation>Es hat die Geduld, das abzustreifen</translation>
    </message>
    <message>
        <source>It heals %1 on average.</source>
        <translation>Es heilt im Mittel %1.</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>Es trifft</translation>
    </message>
    <message>
        <source>It hits you</source>
        <translation>Es trifft dich</translation>
    </message>
    <message>
        <source>It hits your arm</source>
        <translation>Es trifft deinen Arm</translation>
    </message>
    <message>
        <source>It howls</source>
        <translation>Es heult</translation>
    </message>
    <message>
        <source>It hurts you this turn</source>
        <translation>Es verletzt dich in diesem Zug</translation>
    </message>
    <message>
        <source>It ignores Elbereth.</source>
        <translation>Es ignoriert Elbereth.</translation>
    </message>
    <message>
        <source>It ignores you if it was invoked too recently.</source>
        <translation>Es ignoriert dich, wenn es erst kürzlich angerufen wurde.</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Es ist</translation>
    </message>
    <message>
        <source>It is a %1 or a %2.</source>
        <translation>Es ist: %1 oder %2.</translation>
    </message>
    <message>
        <source>It is a %1.</source>
        <translation>Es ist: %1.</translation>
    </message>
    <message>
        <source>It is a new one</source>
        <translation>Es ist ein neues Stück</translation>
    </message>
    <message>
        <source>It is a random floor item of a new level, or the first item made for a container.</source>
        <translation>Es ist ein zufälliger Gegenstand am Boden einer neuen Ebene oder der erste, der für einen Behälter erzeugt wird.</translation>
    </message>
    <message>
        <source>It is a renegade</source>
        <translation>Es ist abtrünnig</translation>
    </message>
    <message>
        <source>It is an artifact</source>
        <translation>Es ist ein Artefakt</translation>
    </message>
    <message>
        <source>It is an ordinary game after its first turn, and you are not on the Quest.</source>
        <translation>Es ist ein gewöhnliches Spiel nach dem ersten Zug, und du bist nicht auf der Quest.</translation>
    </message>
    <message>
        <source>It is as likely to be male as female. If you know, give its sex.</source>
        <translation>Es ist gleich wahrscheinlich männlich oder weiblich. Wenn du es weißt, gib sein Geschlecht an.</translation>
    </message>
    <message>
        <source>It is asleep</source>
        <translation>Es schläft</translation>
    </message>
    <message>
        <source>It is at depth %1.</source>
        <translation>Die Tiefe ist %1.</translation>
    </message>
    <message>
        <source>It is badly made, and cursed</source>
        <translation>Es ist schlecht gefertigt und verflucht</translation>
    </message>
    <message>
        <source>It is beyond your range of %1</source>
        <translation>Es liegt außerhalb deiner Reichweite von %1</translation>
    </message>
    <message>
        <source>It is blessed</source>
        <translation>Es ist gesegnet</translation>
    </message>
    <message>
        <source>It is blessed or cursed</source>
        <translation>Es ist gesegnet oder verflucht</translation>
    </message>
    <message>
        <source>It is blessed or cursed; the color means nothing.</source>
        <translation>Es ist gesegnet oder verflucht; die Farbe bedeutet nichts.</translation>
    </message>
    <message>
        <source>It is blessed.</source>
        <translation>Es ist gesegnet.</translation>
    </message>
    <message>
        <source>It is cancelled</source>
        <translation>Es ist annulliert</translation>
    </message>
    <message>
        <source>It is cursed</source>
        <translation>Es ist verflucht</translation>
    </message>
    <message>
        <source>It is cursed.</source>
        <translation>Es ist verflucht.</translation>
    </message>
    <message>
        <source>It is disenchanted</source>
        <translation>Es wird entzaubert</translation>
    </message>
    <message>
        <source>It is eroded</source>
        <translation>Es ist erodiert</translation>
    </message>
    <message>
        <source>It is greased</source>
        <translation>Es ist eingefettet</translation>
    </message>
    <message>
        <source>It is harmless only with no charges left</source>
        <translation>Harmlos ist er nur ohne Ladungen</translation>
    </message>
    <message>
        <source>It is hostile</source>
        <translation>Es ist feindselig</translation>
    </message>
    <message>
        <source>It is hostile though of your alignment</source>
        <translation>Es ist feindselig, obwohl es deine Gesinnung hat</translation>
    </message>
    <message>
        <source>It is hurt</source>
        <translation>Es ist verletzt</translation>
    </message>
    <message>
        <source>It is immune</source>
        <translation>Es ist immun</translation>
    </message>
    <message>
        <source>It is in animal shape; in human shape it only becomes peaceful.</source>
        <translation>Es ist in Tiergestalt; in Menschengestalt wird es nur friedlich.</translation>
    </message>
    <message>
        <source>It is in the %1: taking it out costs a move.</source>
        <translation>Es steckt in einem Behälter (%1): Das Herausnehmen kostet eine Aktion.</translation>
    </message>
    <message>
        <source>It is in the water.</source>
        <translation>Es ist im Wasser.</translation>
    </message>
    <message>
        <source>It is in trouble, hungry, or has a tameness below 5</source>
        <translation>Es ist in Not, hungrig oder hat eine Zahmheit unter 5</translation>
    </message>
    <message>
        <source>It is in your hand already. Unless it is among what you carry, its blast is left out.</source>
        <translation>Du hast es schon in der Hand. Gehört es nicht zu dem, was du bei dir trägst, bleibt sein Schlag außen vor.</translation>
    </message>
    <message>
        <source>It is known for %1.</source>
        <translation>Bekannt ist es für %1.</translation>
    </message>
    <message>
        <source>It is known in %1.</source>
        <translation>Bekannt ist sie in %1.</translation>
    </message>
    <message>
        <source>It is locked</source>
        <translation>Es ist verschlossen</translation>
    </message>
    <message>
        <source>It is made cursed</source>
        <translation>Es wird verflucht erzeugt</translation>
    </message>
    <message>
        <source>It is more than you lack</source>
        <translation>Es ist mehr, als dir fehlt</translation>
    </message>
    <message>
        <source>It is neither night nor new moon, since no date was given.</source>
        <translation>Es ist weder Nacht noch Neumond, da kein Datum angegeben wurde.</translation>
    </message>
    <message>
        <source>It is next to you in an open room, awake, and strikes at your true square.</source>
        <translation>Es steht wach neben dir in einem offenen Raum und schlägt nach deinem wahren Feld.</translation>
    </message>
    <message>
        <source>It is no secret door and no shop&apos;s door. One that you open by hand is not locked.</source>
        <translation>Es ist weder eine Geheimtür noch eine Ladentür. Eine, die du von Hand öffnest, ist nicht verschlossen.</translation>
    </message>
    <message>
        <source>It is noon, since no time of day was given.</source>
        <translation>Es ist Mittag, da keine Uhrzeit angegeben wurde.</translation>
    </message>
    <message>
        <source>It is not an egg that you laid, the horn of a revived unicorn, or a ball chained to you.</source>
        <translation>Es ist weder ein von dir gelegtes Ei noch das Horn eines wiederbelebten Einhorns oder eine an dich gekettete Kugel.</translation>
    </message>
    <message>
        <source>It is not cursed.</source>
        <translation>Es ist nicht verflucht.</translation>
    </message>
    <message>
        <source>It is not from a bones pile, where most items are cursed.</source>
        <translation>Es stammt nicht aus einem Bones-Haufen, in dem die meisten Gegenstände verflucht sind.</translation>
    </message>
    <message>
        <source>It is not in a temple, where it could not be teleported.</source>
        <translation>Es ist nicht in einem Tempel, wo es nicht teleportiert werden könnte.</translation>
    </message>
    <message>
        <source>It is not in or over water, where its hold would drown you.</source>
        <translation>Es ist nicht im oder über dem Wasser, wo sein Griff dich ertränken würde.</translation>
    </message>
    <message>
        <source>It is not undead, so the hour does not matter</source>
        <translation>Es ist nicht untot, daher spielt die Stunde keine Rolle</translation>
    </message>
    <message>
        <source>It is of the other sex</source>
        <translation>Es ist vom anderen Geschlecht</translation>
    </message>
    <message>
        <source>It is on your map</source>
        <translation>Sie ist auf deiner Karte</translation>
    </message>
    <message>
        <source>It is one of %1 kinds.</source>
        <translation>Es ist eine von %1 Arten.</translation>
    </message>
    <message>
        <source>It is peaceful</source>
        <translation>Es ist friedlich</translation>
    </message>
    <message>
        <source>It is poisoned</source>
        <translation>Es ist vergiftet</translation>
    </message>
    <message>
        <source>It is proof against erosion</source>
        <translation>Es ist erosionsfest</translation>
    </message>
    <message>
        <source>It is ready to cast, visible, not hasted, and alone on the level.</source>
        <translation>Es ist zauberbereit, sichtbar, nicht beschleunigt und allein auf der Ebene.</translation>
    </message>
    <message>
        <source>It is really a vampire</source>
        <translation>Es ist in Wahrheit ein Vampir</translation>
    </message>
    <message>
        <source>It is rotten, however fresh</source>
        <translation>Sie ist verdorben, so frisch sie auch ist</translation>
    </message>
    <message>
        <source>It is shot at your steed</source>
        <translation>Der Schuss gilt deinem Reittier</translation>
    </message>
    <message>
        <source>It is slower than you: its speed is %1, and yours %2.</source>
        <translation>Es ist langsamer als du: Sein Tempo ist %1, deines %2.</translation>
    </message>
    <message>
        <source>It is taken always to know where you are; if it does not, you do better.</source>
        <translation>Es wird angenommen, dass es immer weiß, wo du bist; wenn nicht, stehst du besser da.</translation>
    </message>
    <message>
        <source>It is taken to be unarmed; if it is not, give monster-weapon.</source>
        <translation>Es gilt als unbewaffnet; andernfalls gib monster-weapon an.</translation>
    </message>
    <message>
        <source>It is the only armor that you wear; otherwise the scroll may pick another piece.</source>
        <translation>Es ist deine einzige angelegte Rüstung; sonst kann die Schriftrolle ein anderes Teil wählen.</translation>
    </message>
    <message>
        <source>It is trapped</source>
        <translation>Es hat eine Falle</translation>
    </message>
    <message>
        <source>It is true in %1, which the page names here.</source>
        <translation>Das stimmt in %1, das die Seite hier nennt.</translation>
    </message>
    <message>
        <source>It is uncursed.</source>
        <translation>Es ist weder verflucht noch gesegnet.</translation>
    </message>
    <message>
        <source>It is up when it is destroyed</source>
        <translation>Sie ist hochgezogen, wenn sie zerstört wird</translation>
    </message>
    <message>
        <source>It is usually cursed, but trying then costs no time.</source>
        <translation>Es ist meist verflucht, aber dann kostet der Versuch keine Zeit.</translation>
    </message>
    <message>
        <source>It is weak to cold</source>
        <translation>Es ist anfällig für Kälte</translation>
    </message>
    <message>
        <source>It is well made</source>
        <translation>Es ist gut gefertigt</translation>
    </message>
    <message>
        <source>It is your pet</source>
        <translation>Es ist dein Haustier</translation>
    </message>
    <message>
        <source>It is your second weapon that is exposed</source>
        <translation>Es erwischt deine zweite Waffe</translation>
    </message>
    <message>
        <source>It keeps up with you: its speed is %1, and yours %2.</source>
        <translation>Es hält mit dir Schritt: Sein Tempo ist %1, deines %2.</translation>
    </message>
    <message>
        <source>It knocks you back</source>
        <translation>Es stößt dich zurück</translation>
    </message>
    <message>
        <source>It knocks you out</source>
        <translation>Sie lässt dich ohnmächtig werden</translation>
    </message>
    <message>
        <source>It lands anywhere on the level, perhaps in water again.</source>
        <translation>Es landet irgendwo auf der Ebene, vielleicht wieder im Wasser.</translation>
    </message>
    <message>
        <source>It lasts for good</source>
        <translation>Es hält für immer</translation>
    </message>
    <message>
        <source>It leaves a corpse</source>
        <translation>Es hinterlässt eine Leiche</translation>
    </message>
    <message>
        <source>It leaves a pit.</source>
        <translation>Es bleibt eine Grube zurück.</translation>
    </message>
    <message>
        <source>It leaves no corpse.</source>
        <translation>Es hinterlässt keine Leiche.</translation>
    </message>
    <message>
        <source>It lies between depths %1 and %2.</source>
        <translation>Die Tiefe liegt zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>It loses a point of enchantment</source>
        <translation>Es verliert einen Punkt Verzauberung</translation>
    </message>
    <message>
        <source>It loses all its fuel.</source>
        <translation>Der ganze Brennstoff geht verloren.</translation>
    </message>
    <message>
        <source>It makes several monsters</source>
        <translation>Es erschafft mehrere Monster</translation>
    </message>
    <message>
        <source>It matters for an amorous demon</source>
        <translation>Das zählt bei einem Liebesdämon</translation>
    </message>
    <message>
        <source>It matters only over 1,000, when you are Satiated</source>
        <translation>Zählt nur über 1.000, wenn du übersättigt bist</translation>
    </message>
    <message>
        <source>It matters only to teleporting when Hungry or Weak</source>
        <translation>Zählt nur beim Teleportieren, wenn du Hungry oder Weak bist</translation>
    </message>
    <message>
        <source>It may also be any wand that has no charges left.</source>
        <translation>Es kann auch ein beliebiger Zauberstab ohne Ladungen sein.</translation>
    </message>
    <message>
        <source>It may also have made a monster that you cannot see.</source>
        <translation>Es kann auch ein Monster erschaffen haben, das du nicht siehst.</translation>
    </message>
    <message>
        <source>It may be</source>
        <translation>Es kann sein</translation>
    </message>
    <message>
        <source>It may burst near you, and miss the square.</source>
        <translation>Es kann in deiner Nähe bersten und das Feld verfehlen.</translation>
    </message>
    <message>
        <source>It may have no charges.</source>
        <translation>Vielleicht sind keine Ladungen übrig.</translation>
    </message>
    <message>
        <source>It may hold too little. Refuse it if it smells of anything harmful.</source>
        <translation>Sie kann zu wenig enthalten. Lehn sie ab, wenn sie nach etwas Schädlichem riecht.</translation>
    </message>
    <message>
        <source>It may run out in mid-crossing.</source>
        <translation>Die Wirkung kann mitten auf dem Weg enden.</translation>
    </message>
    <message>
        <source>It may take up to 50 turns to open.</source>
        <translation>Das Öffnen kann bis zu 50 Züge dauern.</translation>
    </message>
    <message>
        <source>It mends your legs, and does no more</source>
        <translation>Es heilt deine Beine, mehr nicht</translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation>Es bewegt sich nie.</translation>
    </message>
    <message>
        <source>It opens too slowly, unless it is blessed or you wield a tin opener.</source>
        <translation>Sie geht zu langsam auf, außer sie ist gesegnet oder du führst einen tin opener.</translation>
    </message>
    <message>
        <source>It outruns you: its speed is %1, and yours %2.</source>
        <translation>Es ist schneller als du: Sein Tempo ist %1, deines %2.</translation>
    </message>
    <message>
        <source>It pricks above your shoe</source>
        <translation>Es sticht oberhalb deines Schuhs</translation>
    </message>
    <message>
        <source>It pricks through your boot</source>
        <translation>Es sticht durch deinen Stiefel</translation>
    </message>
    <message>
        <source>It puts you to sleep</source>
        <translation>Es schläfert dich ein</translation>
    </message>
    <message>
        <source>It reaches this class of items</source>
        <translation>Es erreicht diese Gegenstandsklasse</translation>
    </message>
    <message>
        <source>It reaches what you wear and wield, and loadstones</source>
        <translation>Es erreicht, was du trägst und führst, sowie loadstones</translation>
    </message>
    <message>
        <source>It reaches your armor</source>
        <translation>Es erreicht deine Rüstung</translation>
    </message>
    <message>
        <source>It reaches your pack</source>
        <translation>Es erreicht dein Inventar</translation>
    </message>
    <message>
        <source>It reaches your weapon</source>
        <translation>Es erreicht deine Waffe</translation>
    </message>
    <message>
        <source>It reaches your whole pack</source>
        <translation>Es erreicht dein ganzes Inventar</translation>
    </message>
    <message>
        <source>It resists %1.</source>
        <translation>Es ist resistent gegen %1.</translation>
    </message>
    <message>
        <source>It resists the artifact</source>
        <translation>Es widersteht dem Artefakt</translation>
    </message>
    <message>
        <source>It runs off</source>
        <translation>Es läuft davon</translation>
    </message>
    <message>
        <source>It serves a god of its own</source>
        <translation>Es dient einem eigenen Gott</translation>
    </message>
    <message>
        <source>It sets the highest record possible; a hero&apos;s own is used</source>
        <translation>Bestimmt den höchstmöglichen Gesinnungswert; bei einem Helden gilt sein eigener</translation>
    </message>
    <message>
        <source>It shares the cell with others: move it to its own.</source>
        <translation>Es teilt die Zelle mit anderen: Verschiebe es in eine eigene.</translation>
    </message>
    <message>
        <source>It shatters</source>
        <translation>Es zerbricht</translation>
    </message>
    <message>
        <source>It slips</source>
        <translation>Es rutscht ab</translation>
    </message>
    <message>
        <source>It slips off your %1</source>
        <translation>Es rutscht von deinem Rüstungsteil (%1) ab</translation>
    </message>
    <message>
        <source>It slows you</source>
        <translation>Es verlangsamt dich</translation>
    </message>
    <message>
        <source>It splatters on the monster instead</source>
        <translation>Es zerplatzt stattdessen am Monster</translation>
    </message>
    <message>
        <source>It staggers back</source>
        <translation>Es taumelt zurück</translation>
    </message>
    <message>
        <source>It starts unhurt and heals a hit point each turn. Only the figures that say so count that.</source>
        <translation>Es beginnt unverletzt und heilt jeden Zug einen Trefferpunkt. Das zählen nur die Zahlen mit, die es sagen.</translation>
    </message>
    <message>
        <source>It steals what it covets</source>
        <translation>Es stiehlt, was es begehrt</translation>
    </message>
    <message>
        <source>It steers the teleport to your side</source>
        <translation>Es lenkt die Teleportation an deine Seite</translation>
    </message>
    <message>
        <source>It still flies the right way</source>
        <translation>Es fliegt trotzdem in die richtige Richtung</translation>
    </message>
    <message>
        <source>It strikes your steed instead</source>
        <translation>Es trifft stattdessen dein Reittier</translation>
    </message>
    <message>
        <source>It stuns you, for half the damage</source>
        <translation>Es macht dich benommen, bei halbem Schaden</translation>
    </message>
    <message>
        <source>It summons help</source>
        <translation>Es ruft Hilfe herbei</translation>
    </message>
    <message>
        <source>It takes %1 of your hit points on average, and at most %2.</source>
        <translation>Es kostet dich im Mittel %1 Trefferpunkte, höchstens %2.</translation>
    </message>
    <message>
        <source>It takes 50 hit points and this many more</source>
        <translation>Es kostet 50 Trefferpunkte und so viele dazu</translation>
    </message>
    <message>
        <source>It takes animal shape</source>
        <translation>Es nimmt Tiergestalt an</translation>
    </message>
    <message>
        <source>It takes human shape</source>
        <translation>Es nimmt Menschengestalt an</translation>
    </message>
    <message>
        <source>It takes land at most three squares away.</source>
        <translation>Es braucht Land in höchstens drei Feldern Entfernung.</translation>
    </message>
    <message>
        <source>It takes spells or skills, and stops feeding</source>
        <translation>Es raubt Zauber oder Fertigkeiten und hört auf zu fressen</translation>
    </message>
    <message>
        <source>It takes three pools to count as one</source>
        <translation>Erst drei Teiche zählen als einer</translation>
    </message>
    <message>
        <source>It thinks better of that spell</source>
        <translation>Es lässt von diesem Zauber ab</translation>
    </message>
    <message>
        <source>It tries to hiss</source>
        <translation>Sie versucht zu zischen</translation>
    </message>
    <message>
        <source>It tries to steal</source>
        <translation>Er versucht zu stehlen</translation>
    </message>
    <message>
        <source>It turns to flee if it is badly hurt</source>
        <translation>Es wendet sich zur Flucht, wenn es schwer verletzt ist</translation>
    </message>
    <message>
        <source>It was made at random on the floor, outside the Quest, and nothing has touched it.</source>
        <translation>Es wurde außerhalb der Quest zufällig am Boden erzeugt, und nichts hat es berührt.</translation>
    </message>
    <message>
        <source>It was made with %1 charges.</source>
        <translation>Es wurde mit %1 Ladungen erzeugt.</translation>
    </message>
    <message>
        <source>It was not made to be used so</source>
        <translation>Dafür ist es nicht gemacht</translation>
    </message>
    <message>
        <source>It was revived only once: after a second time it leaves no scales.</source>
        <translation>Er wurde nur einmal wiederbelebt: Nach dem zweiten Mal hinterlässt er keine Schuppen.</translation>
    </message>
    <message>
        <source>It wears no armor. If it does, give its armor class.</source>
        <translation>Es trägt keine Rüstung. Falls doch, gib seine Rüstungsklasse an.</translation>
    </message>
    <message>
        <source>It wields</source>
        <translation>Es führt</translation>
    </message>
    <message>
        <source>It wields nothing. If it does, name its weapon.</source>
        <translation>Es führt keine Waffe. Falls doch, nenne sie.</translation>
    </message>
    <message>
        <source>It will not be hungry for over 1000 turns</source>
        <translation>Es wird über 1000 Züge lang nicht hungrig</translation>
    </message>
    <message>
        <source>It works as a blessed one</source>
        <translation>Es wirkt wie ein gesegnetes</translation>
    </message>
    <message>
        <source>It would turn you to slime instead.</source>
        <translation>Das würde dich stattdessen in Schleim verwandeln.</translation>
    </message>
    <message>
        <source>It wraps itself around you</source>
        <translation>Es umschlingt dich</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Item and monster tables and boxes are checked against %1.</source>
        <translation>Tabellen und Infoboxen zu Gegenständen und Monstern werden mit %1 abgeglichen.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Items that confer it</source>
        <translation>Gegenstände, die es verleihen</translation>
    </message>
    <message>
        <source>Its age makes you ill</source>
        <translation>Ihr Alter macht dich krank</translation>
    </message>
    <message>
        <source>Its armor class</source>
        <translation>Seine Rüstungsklasse</translation>
    </message>
    <message>
        <source>Its attack hits: %1</source>
        <translation>Sein Angriff trifft: %1</translation>
    </message>
    <message>
        <source>Its attack: %1</source>
        <translation>Sein Angriff: %1</translation>
    </message>
    <message>
        <source>Its blessing burns your form</source>
        <translation>Sein Segen verbrennt deine Gestalt</translation>
    </message>
    <message>
        <source>Its blessing keeps the rust off</source>
        <translation>Der Segen hält den Rost ab</translation>
    </message>
    <message>
        <source>Its blessing protects it</source>
        <translation>Sein Segen schützt es</translation>
    </message>
    <message>
        <source>Its bonus is 0 to 3, less 0 to 2</source>
        <translation>Sein Bonus ist 0 bis 3, minus 0 bis 2</translation>
    </message>
    <message>
        <source>Its bonus is negative</source>
        <translation>Sein Bonus ist negativ</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>Seine Klasse</translation>
    </message>
    <message>
        <source>Its damage</source>
        <translation>Sein Schaden</translation>
    </message>
    <message>
        <source>Its depth, among the games that agree with your finds</source>
        <translation>Die Tiefe in den Spielen, die zu deinen Funden passen</translation>
    </message>
    <message>
        <source>Its dice and its weapon</source>
        <translation>Seine Würfel und seine Waffe</translation>
    </message>
    <message>
        <source>Its enchantment is %1.</source>
        <translation>Seine Verzauberung beträgt %1.</translation>
    </message>
    <message>
        <source>Its enchantment is +0.</source>
        <translation>Seine Verzauberung ist +0.</translation>
    </message>
    <message>
        <source>Its fresh corpse is as safe to eat as any.</source>
        <translation>Seine frische Leiche zu essen, birgt keine besondere Gefahr.</translation>
    </message>
    <message>
        <source>Its god is yours</source>
        <translation>Sein Gott ist deiner</translation>
    </message>
    <message>
        <source>Its hit points</source>
        <translation>Seine Trefferpunkte</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Seine Art</translation>
    </message>
    <message>
        <source>Its level</source>
        <translation>Seine Stufe</translation>
    </message>
    <message>
        <source>Its level here is %1</source>
        <translation>Seine Stufe ist hier %1</translation>
    </message>
    <message>
        <source>Its magic takes effect</source>
        <translation>Seine Magie wirkt</translation>
    </message>
    <message>
        <source>Its other attacks are left out, and its damage counts only where it could end your life or form.</source>
        <translation>Seine anderen Angriffe bleiben außen vor, und sein Schaden zählt nur, wo er dein Leben oder deine Gestalt beenden könnte.</translation>
    </message>
    <message>
        <source>Its passive damage, %1d%2</source>
        <translation>Sein passiver Schaden, %1d%2</translation>
    </message>
    <message>
        <source>Its passive defence (%1) is not counted here. Ask melee-attack what it does to you and your weapon.</source>
        <translation>Seine passive Abwehr (%1) zählt hier nicht mit. Frage melee-attack, was sie dir und deiner Waffe antut.</translation>
    </message>
    <message>
        <source>Its passive defence works</source>
        <translation>Seine passive Abwehr wirkt</translation>
    </message>
    <message>
        <source>Its roll for a spell</source>
        <translation>Sein Wurf für einen Zauber</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>Seine Runde</translation>
    </message>
    <message>
        <source>Its sex</source>
        <translation>Sein Geschlecht</translation>
    </message>
    <message>
        <source>Its sign follows its curse status</source>
        <translation>Das Vorzeichen folgt dem Fluchstatus</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Seine Art</translation>
    </message>
    <message>
        <source>Its speed gives it one more move</source>
        <translation>Sein Tempo gibt ihm eine weitere Aktion</translation>
    </message>
    <message>
        <source>Its speed is %1. You ride, so you travel at your steed&apos;s speed, whatever your own.</source>
        <translation>Seine Geschwindigkeit ist %1. Du reitest und bewegst dich daher mit der Geschwindigkeit deines Reittiers, unabhängig von deiner eigenen.</translation>
    </message>
    <message>
        <source>Its spell is left out, and may be deadly: ask monster-spell.</source>
        <translation>Sein Zauber bleibt außen vor und kann tödlich sein: Frage monster-spell.</translation>
    </message>
    <message>
        <source>Its spell, on top of that</source>
        <translation>Dazu sein Zauber</translation>
    </message>
    <message>
        <source>Its spells at level %1: %2.</source>
        <translation>Seine Zauber auf Stufe %1: %2.</translation>
    </message>
    <message>
        <source>Its weapon is poisoned</source>
        <translation>Seine Waffe ist vergiftet</translation>
    </message>
    <message>
        <source>Juiblex&apos;s swamp</source>
        <translation>Juiblex&apos; Sumpf</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>Gerade eben</translation>
    </message>
    <message>
        <source>Kelp is put only in open water</source>
        <translation>Seetang wird nur in offenem Wasser platziert</translation>
    </message>
    <message>
        <source>Kelp is put there</source>
        <translation>Dort wird Seetang platziert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Key, pick, card or weapon</source>
        <translation>Schlüssel, Dietrich, Karte oder Waffe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys:</source>
        <translation>Tasten:</translation>
    </message>
    <message>
        <source>Killed by</source>
        <translation>Getötet durch</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Kinds that it is not</source>
        <translation>Arten, die es nicht ist</translation>
    </message>
    <message>
        <source>Known to be</source>
        <translation>Bekannte Klasse</translation>
    </message>
    <message>
        <source>LOW..HIGH, LOW..HIGH:STEP, or a|b|c</source>
        <translation>MIN..MAX, MIN..MAX:SCHRITT oder a|b|c</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Last sitting began</source>
        <translation>Beginn der letzten Sitzung</translation>
    </message>
    <message>
        <source>Lasting harm</source>
        <translation>Bleibender Schaden</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Lava flows in</source>
        <translation>Lava fließt hinein</translation>
    </message>
    <message>
        <source>Lava squares next to it</source>
        <translation>Angrenzende Lavafelder</translation>
    </message>
    <message>
        <source>Least chance</source>
        <translation>Geringste Chance</translation>
    </message>
    <message>
        <source>Least sacrifice for a gift</source>
        <translation>Mindestopfer für ein Geschenk</translation>
    </message>
    <message>
        <source>Least tries for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>Mindestzahl an Versuchen für eine Chance von %1 % auf „%2“: %3. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>Least turns for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>Mindestzahl an Zügen für eine Chance von %1 % auf „%2“: %3. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>Leave it empty for your finger. Give a ring by its look.</source>
        <translation>Für deinen Finger leer lassen. Gib einen Ring nach seinem Aussehen an.</translation>
    </message>
    <message>
        <source>Left empty, it goes by your hero&apos;s place. &apos;Warned&apos; if you were told to stop using it</source>
        <translation>Bleibt es leer, zählt der Ort deines Helden. „Gewarnt“, wenn man dir die Benutzung verboten hat</translation>
    </message>
    <message>
        <source>Left empty, it is worked out from your hero</source>
        <translation>Bleibt es leer, wird es aus deinem Helden berechnet</translation>
    </message>
    <message>
        <source>Left of the stack</source>
        <translation>Rest des Stapels</translation>
    </message>
    <message>
        <source>Left out, as you have identified them: %1.</source>
        <translation>Ausgelassen, da du sie identifiziert hast: %1.</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>Linkshändig</translation>
    </message>
    <message>
        <source>Lesser troubles: %1.</source>
        <translation>Kleinere Leiden: %1.</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Level file</source>
        <translation>Ebenendatei</translation>
    </message>
    <message>
        <source>Level of the Quest</source>
        <translation>Ebene der Quest</translation>
    </message>
    <message>
        <source>Level or entrance</source>
        <translation>Ebene oder Eingang</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Levels above the Sanctum</source>
        <translation>Ebenen über dem Sanktum</translation>
    </message>
    <message>
        <source>Levels down</source>
        <translation>Ebenen abwärts</translation>
    </message>
    <message>
        <source>Levels lost</source>
        <translation>Verlorene Stufen</translation>
    </message>
    <message>
        <source>Levels lost are counted from the one that you were climbing to.</source>
        <translation>Verlorene Ebenen zählen ab der, zu der du hinaufsteigen wolltest.</translation>
    </message>
    <message>
        <source>Levels lost to each earlier push</source>
        <translation>Bei jedem früheren Rückwurf verlorene Ebenen</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Levitation or flight keeps you above the lava</source>
        <translation>Levitation oder Flug hält dich über der Lava</translation>
    </message>
    <message>
        <source>Levitation, flight or water walking keeps you above the water</source>
        <translation>Levitation, Flug oder Wasserlaufen hält dich über dem Wasser</translation>
    </message>
    <message>
        <source>Life saved</source>
        <translation>Leben gerettet</translation>
    </message>
    <message>
        <source>Light hurts a gremlin</source>
        <translation>Licht verletzt einen gremlin</translation>
    </message>
    <message>
        <source>Light it and throw it at the floor beside the water, from well away.</source>
        <translation>Zünde ihn an und wirf ihn aus sicherer Entfernung auf den Boden neben dem Wasser.</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Lights that come</source>
        <translation>Erscheinende Lichter</translation>
    </message>
    <message>
        <source>Limbless</source>
        <translation>Ohne Gliedmaßen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Lines not understood: %1. The answers leave them out.</source>
        <translation>Nicht verstandene Zeilen: %1. Die Antworten lassen sie außer Acht.</translation>
    </message>
    <message>
        <source>Lines of your hero that were not read: %1.</source>
        <translation>Nicht gelesene Zeilen deines Helden: %1.</translation>
    </message>
    <message>
        <source>Lines that were not read</source>
        <translation>Nicht gelesene Zeilen</translation>
    </message>
    <message>
        <source>Listed as conveying</source>
        <translation>Verleiht laut Tabelle</translation>
    </message>
    <message>
        <source>Local time on the machine that runs the game</source>
        <translation>Ortszeit des Rechners, auf dem das Spiel läuft</translation>
    </message>
    <message>
        <source>Losing a level at level 1 is death</source>
        <translation>Auf Stufe 1 eine Stufe zu verlieren ist der Tod</translation>
    </message>
    <message>
        <source>Loss of hit points is left out.</source>
        <translation>Verlorene Trefferpunkte bleiben außer Acht.</translation>
    </message>
    <message>
        <source>Lowest price asked</source>
        <translation>Niedrigster verlangter Preis</translation>
    </message>
    <message>
        <source>Lowest price offered</source>
        <translation>Niedrigstes Angebot</translation>
    </message>
    <message>
        <source>Lua modules</source>
        <translation>Lua-Module</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Luck %1</source>
        <translation>Glück %1</translation>
    </message>
    <message>
        <source>Luck %1 nearly always shifts this roll by %2</source>
        <translation>Glück %1 verschiebt diesen Wurf fast immer um %2</translation>
    </message>
    <message>
        <source>Luck 0</source>
        <translation>Glück 0</translation>
    </message>
    <message>
        <source>Luck comes back when Friday the 13th ends</source>
        <translation>Das Glück kehrt zurück, wenn Freitag, der 13., endet</translation>
    </message>
    <message>
        <source>Luck from a unicorn of another alignment</source>
        <translation>Glück von einem Einhorn anderer Gesinnung</translation>
    </message>
    <message>
        <source>Luck from your starting gear is left out.</source>
        <translation>Glück aus deiner Startausrüstung bleibt außer Acht.</translation>
    </message>
    <message>
        <source>Luck gained</source>
        <translation>gewonnenes Glück</translation>
    </message>
    <message>
        <source>Luck keeps it dry</source>
        <translation>Glück hält es trocken</translation>
    </message>
    <message>
        <source>Luck lessens the loss</source>
        <translation>Glück mindert den Verlust</translation>
    </message>
    <message>
        <source>Luck lets you try to teleport</source>
        <translation>Das Glück erlaubt dir einen Teleportversuch</translation>
    </message>
    <message>
        <source>Luck lost</source>
        <translation>Verlorenes Glück</translation>
    </message>
    <message>
        <source>Luck makes it a dud</source>
        <translation>Glück macht sie zum Blindgänger</translation>
    </message>
    <message>
        <source>Luck moves by 1 whenever the turn counter reaches a multiple of %1</source>
        <translation>Das Glück ändert sich um 1, sooft der Zugzähler ein Vielfaches von %1 erreicht</translation>
    </message>
    <message>
        <source>Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out</source>
        <translation>Das Glück steigt um 5/24 davon, bis 10, und Pech wird getilgt</translation>
    </message>
    <message>
        <source>Luck times out towards %1</source>
        <translation>Das Glück klingt in Richtung %1 ab</translation>
    </message>
    <message>
        <source>Luck without a luckstone&apos;s bonus, but with what the date or a fedora gave</source>
        <translation>Glück ohne den Bonus eines luckstone, aber mit dem, was das Datum oder ein fedora gab</translation>
    </message>
    <message>
        <source>Luck, as enlightenment tells it</source>
        <translation>Glück, wie die Erleuchtung es nennt</translation>
    </message>
    <message>
        <source>Luck: %1.</source>
        <translation>Glück: %1.</translation>
    </message>
    <message>
        <source>Made at random</source>
        <translation>Zufällig erzeugt</translation>
    </message>
    <message>
        <source>Made inside</source>
        <translation>Erzeugt in</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Magic cancellation</source>
        <translation>Magieaufhebung</translation>
    </message>
    <message>
        <source>Magic cancellation %1 stops the effect</source>
        <translation>Magieaufhebung %1 verhindert die Wirkung</translation>
    </message>
    <message>
        <source>Magic fountain</source>
        <translation>Magischer Brunnen</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Magic resistance stops a polymorph trap</source>
        <translation>Magieresistenz hält eine Verwandlungsfalle auf</translation>
    </message>
    <message>
        <source>Magicbane absorbs the curse</source>
        <translation>Magicbane schluckt den Fluch</translation>
    </message>
    <message>
        <source>Magicbane can cancel your form, and Farlook does not know what follows</source>
        <translation>Magicbane kann deine Gestalt annullieren, und Farlook weiß nicht, was dann folgt</translation>
    </message>
    <message>
        <source>Magicbane confuses you</source>
        <translation>Magicbane verwirrt dich</translation>
    </message>
    <message>
        <source>Magicbane stuns</source>
        <translation>Magicbane macht benommen</translation>
    </message>
    <message>
        <source>Magicbane&apos;s damage is counted; its other powers help you further.</source>
        <translation>Der Schaden von Magicbane zählt mit; seine anderen Kräfte helfen dir zusätzlich.</translation>
    </message>
    <message>
        <source>Magicbane&apos;s magic</source>
        <translation>Magicbanes Magie</translation>
    </message>
    <message>
        <source>Main dungeon</source>
        <translation>Hauptdungeon</translation>
    </message>
    <message>
        <source>Major trouble is always fixed, unless your alignment record is 0</source>
        <translation>Große Not wird immer behoben, außer dein Gesinnungswert ist 0</translation>
    </message>
    <message>
        <source>Makes no difference here</source>
        <translation>Macht hier keinen Unterschied</translation>
    </message>
    <message>
        <source>Many levels with water forbid it, the Castle among them.</source>
        <translation>Viele Ebenen mit Wasser verbieten es, darunter die Burg.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Markup</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Matters for eggs and cream pies</source>
        <translation>Wichtig bei Eiern und Sahnetorten</translation>
    </message>
    <message>
        <source>Matters when it can resist the scroll</source>
        <translation>Wichtig, wenn es der Schriftrolle widerstehen kann</translation>
    </message>
    <message>
        <source>Maximum energy</source>
        <translation>Maximale Energie</translation>
    </message>
    <message>
        <source>Maximum energy lost</source>
        <translation>Verlorene maximale Energie</translation>
    </message>
    <message>
        <source>Maximum hit points</source>
        <translation>Maximale Trefferpunkte</translation>
    </message>
    <message>
        <source>Maximum hit points lost</source>
        <translation>Verlorene maximale Trefferpunkte</translation>
    </message>
    <message>
        <source>Maximum hit points of your own body</source>
        <translation>Maximale Trefferpunkte deines eigenen Körpers</translation>
    </message>
    <message>
        <source>Maximum power</source>
        <translation>Maximale Energie</translation>
    </message>
    <message>
        <source>May be</source>
        <translation>Kann sein</translation>
    </message>
    <message>
        <source>May be flipped</source>
        <translation>Kann gespiegelt sein</translation>
    </message>
    <message>
        <source>May have changed unseen: %1.</source>
        <translation>Kann sich unbemerkt geändert haben: %1.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWiki-Dump</translation>
    </message>
    <message>
        <source>MediaWiki dumps (*.xml)</source>
        <translation>MediaWiki-Dumps (*.xml)</translation>
    </message>
    <message>
        <source>Medusa answers with her gaze</source>
        <translation>Medusa antwortet mit ihrem Blick</translation>
    </message>
    <message>
        <source>Medusa&apos;s Island</source>
        <translation>Medusas Insel</translation>
    </message>
    <message>
        <source>Melded scales</source>
        <translation>Verschmolzene Schuppen</translation>
    </message>
    <message>
        <source>Melding erodeproofs the suit</source>
        <translation>Das Verschmelzen macht die Rüstung erosionsfest</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Metal does not hinder this role&apos;s clerical spells</source>
        <translation>Metall behindert die Klerikerzauber dieser Rolle nicht</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Midnight: the undead hit harder.</source>
        <translation>Mitternacht: Untote schlagen härter zu.</translation>
    </message>
    <message>
        <source>Mimics pose as boulders on this level: a boulder that is not on this map is one.</source>
        <translation>Auf dieser Ebene tarnen sich Mimics als Felsbrocken: Ein Felsbrocken, der nicht auf dieser Karte steht, ist einer.</translation>
    </message>
    <message>
        <source>Mines&apos; End</source>
        <translation>Ende der Minen</translation>
    </message>
    <message>
        <source>Minetown</source>
        <translation>Minenstadt</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>Missiles in the volley</source>
        <translation>Geschosse in der Salve</translation>
    </message>
    <message>
        <source>Missiles that break</source>
        <translation>Geschosse, die zerbrechen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Wassergraben</translation>
    </message>
    <message>
        <source>Moat squares next to it</source>
        <translation>Angrenzende Wassergrabenfelder</translation>
    </message>
    <message>
        <source>Moloch lets it pass</source>
        <translation>Moloch lässt es durchgehen</translation>
    </message>
    <message>
        <source>Moloch rejects the offering and your own god is angered; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>Moloch weist das Opfer zurück, und dein eigener Gott wird zornig; &apos;sacrifice&apos; nennt die Chancen dafür</translation>
    </message>
    <message>
        <source>Moloch&apos;s Sanctum</source>
        <translation>Molochs Heiligtum</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Montag</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Monster is cancelled</source>
        <translation>Das Monster ist annulliert</translation>
    </message>
    <message>
        <source>Monster that breathes</source>
        <translation>Monster mit Odem</translation>
    </message>
    <message>
        <source>Monster, in your place</source>
        <translation>Monster an deiner Stelle</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Monsters made</source>
        <translation>Erschaffene Monster</translation>
    </message>
    <message>
        <source>Monsters that the scroll calls</source>
        <translation>Monster, die die Schriftrolle ruft</translation>
    </message>
    <message>
        <source>Monsters wake if Luck is negative</source>
        <translation>Bei negativem Glück wachen Monster auf</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Moon in effect</source>
        <translation>Geltende Mondphase</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Weitere Werkzeuge</translation>
    </message>
    <message>
        <source>Most charges</source>
        <translation>Meiste Ladungen</translation>
    </message>
    <message>
        <source>Most likely, %1: %2, which is also the worst outcome.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Das ist zugleich das schlimmste Ergebnis.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2.</source>
        <translation>Am wahrscheinlichsten: %1 – %2.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at best, %3: %4; at worst, %5: %6.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Bestenfalls: %3 – %4. Schlimmstenfalls: %5 – %6.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at worst, %3: %4.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Schlimmstenfalls: %3 – %4.</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; none of the listed outcomes is harmful.</source>
        <translation>Am wahrscheinlichsten: %1 – %2. Keines der aufgeführten Ergebnisse ist schädlich.</translation>
    </message>
    <message>
        <source>Move it to the line of its price.</source>
        <translation>Verschiebe es in die Zeile seines Preises.</translation>
    </message>
    <message>
        <source>My god is angry</source>
        <translation>Mein Gott ist zornig</translation>
    </message>
    <message>
        <source>My god is not angry</source>
        <translation>Mein Gott ist nicht zornig</translation>
    </message>
    <message>
        <source>My hero</source>
        <translation>Mein Held</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Benannt</translation>
    </message>
    <message>
        <source>Needed only for a quest artifact</source>
        <translation>Nur für ein Quest-Artefakt nötig</translation>
    </message>
    <message>
        <source>Needed only where your depth does not tell, as in Vlad&apos;s Tower</source>
        <translation>Nur nötig, wo deine Tiefe es nicht verrät, etwa in Vlads Turm</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Negative if it is hungry already</source>
        <translation>Negativ, wenn es schon hungrig ist</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>Neuer Held</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>Neumond</translation>
    </message>
    <message>
        <source>New moon: a cockatrice&apos;s hiss is far more dangerous.</source>
        <translation>Neumond: Das Zischen einer cockatrice ist weit gefährlicher.</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Next link or field</source>
        <translation>Nächster Link oder nächstes Feld</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Next push</source>
        <translation>Nächster Schub</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Night: gremlins can steal intrinsics, and were-creatures change sooner.</source>
        <translation>Nacht: Gremlins können Intrinsics stehlen, und Werwesen verwandeln sich eher.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No artifact of its kind exists yet.</source>
        <translation>Es gibt noch kein Artefakt dieser Art.</translation>
    </message>
    <message>
        <source>No change is pending, and you are never helpless.</source>
        <translation>Keine Verwandlung steht aus, und du bist nie hilflos.</translation>
    </message>
    <message>
        <source>No differences were found.</source>
        <translation>Es wurden keine Unterschiede gefunden.</translation>
    </message>
    <message>
        <source>No door withstands your kick</source>
        <translation>Keine Tür hält deinem Tritt stand</translation>
    </message>
    <message>
        <source>No form that you can take ends it.</source>
        <translation>Keine Gestalt, die du annehmen kannst, beendet das.</translation>
    </message>
    <message>
        <source>No gear is eroded, burnt or stolen, and poison leaves your attributes alone.</source>
        <translation>Keine Ausrüstung wird beschädigt, verbrannt oder gestohlen, und Gift lässt deine Attribute unberührt.</translation>
    </message>
    <message>
        <source>No item is likelier than %1: %2.</source>
        <translation>Kein Gegenstand ist wahrscheinlicher als %1: %2.</translation>
    </message>
    <message>
        <source>No kelp is put on the Planes</source>
        <translation>Auf den Elementarebenen wird kein Seetang platziert</translation>
    </message>
    <message>
        <source>No monster has been genocided.</source>
        <translation>Kein Monster wurde ausgerottet.</translation>
    </message>
    <message>
        <source>No monster whose death stops the moon has died.</source>
        <translation>Kein Monster, dessen Tod den Mond anhält, ist gestorben.</translation>
    </message>
    <message>
        <source>No number of tries gives a %1% chance that %2. Going on to the end gives %3.</source>
        <translation>Keine Zahl von Versuchen ergibt eine Chance von %1 % auf „%2“. Machst du bis zum Ende weiter, sind es %3.</translation>
    </message>
    <message>
        <source>No number of tries up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>Keine Zahl von Versuchen bis %3 ergibt eine Chance von %1 % auf „%2“. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>No number of turns up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>Keine Zahl von Zügen bis %3 ergibt eine Chance von %1 % auf „%2“. Die Chance beträgt dann %4.</translation>
    </message>
    <message>
        <source>No prayer is accepted with negative Luck or alignment, or an angry god</source>
        <translation>Bei negativem Glück, negativem Gesinnungswert oder zornigem Gott wird kein Gebet erhört</translation>
    </message>
    <message>
        <source>No random monster can be made here.</source>
        <translation>Hier kann kein zufälliges Monster entstehen.</translation>
    </message>
    <message>
        <source>No recipe fits</source>
        <translation>Kein Rezept passt</translation>
    </message>
    <message>
        <source>No species is genocided or extinct, and monsters that appear get no move.</source>
        <translation>Keine Art ist ausgerottet oder ausgestorben, und erscheinende Monster kommen nicht zum Zug.</translation>
    </message>
    <message>
        <source>No such item does that.</source>
        <translation>Kein solcher Gegenstand tut das.</translation>
    </message>
    <message>
        <source>No trouble runs out, or kills you, between the uses.</source>
        <translation>Zwischen den Anwendungen vergeht kein Leiden, und keines tötet dich.</translation>
    </message>
    <message>
        <source>No wall is near enough to send a ray back, and the level allows teleporting.</source>
        <translation>Keine Wand ist nah genug, um einen Strahl zurückzuwerfen, und die Ebene erlaubt Teleportation.</translation>
    </message>
    <message>
        <source>No wish or sacrifice has changed the prayer timeout.</source>
        <translation>Kein Wunsch und kein Opfer hat die Gebetssperre verändert.</translation>
    </message>
    <message>
        <source>Nobody can teleport here</source>
        <translation>Hier kann niemand teleportieren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None is needed.</source>
        <translation>Keiner nötig.</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Not all that can happen is followed, so each chance may be off by as much as %1.</source>
        <translation>Nicht alles, was geschehen kann, wird verfolgt; jede Wahrscheinlichkeit kann daher um bis zu %1 abweichen.</translation>
    </message>
    <message>
        <source>Not always there</source>
        <translation>Nicht immer vorhanden</translation>
    </message>
    <message>
        <source>Not flipped</source>
        <translation>Nicht gespiegelt</translation>
    </message>
    <message>
        <source>Not known: %1.</source>
        <translation>Nicht bekannt: %1.</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>Nicht auf dieser Seite</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Note it in my notebook</source>
        <translation>In mein Notizbuch eintragen</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Noted in your notebook.</source>
        <translation>In dein Notizbuch eingetragen.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Nothing falls on the Rogue level, or on any Plane but that of Earth</source>
        <translation>Auf der Rogue-Ebene fällt nichts herab, ebenso auf allen Elementarebenen außer der der Erde</translation>
    </message>
    <message>
        <source>Nothing fills the Plane of Water</source>
        <translation>Nichts füllt die Elementarebene des Wassers</translation>
    </message>
    <message>
        <source>Nothing fits that price.</source>
        <translation>Zu diesem Preis passt nichts.</translation>
    </message>
    <message>
        <source>Nothing found in %1. Try fewer words, or another game.</source>
        <translation>In %1 wurde nichts gefunden. Versuche es mit weniger Wörtern oder einem anderen Spiel.</translation>
    </message>
    <message>
        <source>Nothing hidden is near, and you can see or sense a monster that the wand makes.</source>
        <translation>Nichts Verborgenes ist in der Nähe, und du kannst ein Monster, das der Zauberstab erschafft, sehen oder spüren.</translation>
    </message>
    <message>
        <source>Nothing hits you</source>
        <translation>Nichts trifft dich</translation>
    </message>
    <message>
        <source>Nothing is concluded from levels that you have passed without finding anything.</source>
        <translation>Aus Ebenen, die du ohne Fund durchquert hast, wird nichts geschlossen.</translation>
    </message>
    <message>
        <source>Nothing is genocided or extinct.</source>
        <translation>Nichts ist ausgerottet oder ausgestorben.</translation>
    </message>
    <message>
        <source>Nothing is left over lava</source>
        <translation>Über Lava bleibt nichts zurück</translation>
    </message>
    <message>
        <source>Nothing leaves a corpse on the Rogue level</source>
        <translation>Auf der Rogue-Ebene hinterlässt nichts eine Leiche</translation>
    </message>
    <message>
        <source>Nothing shows which wand it is.</source>
        <translation>Nichts verrät, welcher Zauberstab es ist.</translation>
    </message>
    <message>
        <source>Nothing solid in the gateway outlives the debris</source>
        <translation>Nichts Festes im Torweg überlebt die Trümmer</translation>
    </message>
    <message>
        <source>Nothing that Farlook can see is about to kill you.</source>
        <translation>Nichts, was Farlook sehen kann, wird dich gleich töten.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Now and next, on your clock (%1)</source>
        <translation>Jetzt und demnächst, nach deiner Uhr (%1)</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>Nährwert</translation>
    </message>
    <message>
        <source>Observed: this rule agrees with counts from the real game.</source>
        <translation>Beobachtet: Diese Regel stimmt mit Zählungen aus dem echten Spiel überein.</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Odds are compared for sample questions only. Ask your own question in both games to be sure.</source>
        <translation>Chancen werden nur für Beispielfragen verglichen. Stelle deine eigene Frage in beiden Spielen, um sicherzugehen.</translation>
    </message>
    <message>
        <source>Of %1 species, none is likelier than the %2: %3.</source>
        <translation>Von %1 Arten ist keine wahrscheinlicher als %2: %3.</translation>
    </message>
    <message>
        <source>Of a fall from a closing bridge, only whether you live is followed, with free land beside you. For the rest, ask enter-water or enter-lava.</source>
        <translation>Beim Sturz von einer sich schließenden Brücke wird nur verfolgt, ob du überlebst, mit freiem Land neben dir. Alles Weitere sagt enter-water oder enter-lava.</translation>
    </message>
    <message>
        <source>Of a potion, or a turn in a cloud, only a death is counted. Life in a new form is not.</source>
        <translation>Von einem Trank oder einem Zug in einer Wolke zählt nur der Tod. Das Leben in neuer Gestalt zählt nicht mit.</translation>
    </message>
    <message>
        <source>Of damage, accuracy or protection, apart from worn rings</source>
        <translation>Auf Schaden, Treffsicherheit oder Schutz, ohne getragene Ringe</translation>
    </message>
    <message>
        <source>Of the artifacts that your god could give, only those in your pack are known to exist.</source>
        <translation>Von den Artefakten, die dein Gott schenken könnte, ist nur bei denen in deinem Inventar bekannt, dass sie existieren.</translation>
    </message>
    <message>
        <source>Of what it looks like, only its possible kinds, curse status and enchantment are used.</source>
        <translation>Von seiner Beschreibung werden nur die möglichen Arten, Fluchstatus und Verzauberung verwendet.</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Spende</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>Geboten: %1</translation>
    </message>
    <message>
        <source>Offers, if selling</source>
        <translation>Angebote beim Verkauf</translation>
    </message>
    <message>
        <source>Official releases</source>
        <translation>Offizielle Versionen</translation>
    </message>
    <message>
        <source>On a full-moon night a canine spurns food</source>
        <translation>In einer Vollmondnacht verschmäht ein Hundeartiger das Futter</translation>
    </message>
    <message>
        <source>On a full-moon night it only howls</source>
        <translation>In einer Vollmondnacht heult es nur</translation>
    </message>
    <message>
        <source>On eating its corpse: %1.</source>
        <translation>Zum Essen seiner Leiche: %1.</translation>
    </message>
    <message>
        <source>On its hit points: %1.</source>
        <translation>Zu seinen Trefferpunkten: %1.</translation>
    </message>
    <message>
        <source>On the Quest, most are your role&apos;s enemies or of their classes</source>
        <translation>Auf der Quest sind die meisten die Feinde deiner Rolle oder aus deren Klassen</translation>
    </message>
    <message>
        <source>On the game&apos;s machine it is %1 (%2). The moon&apos;s phase is %3, and a game started now has base Luck %4.</source>
        <translation>Auf dem Spielrechner ist es %1 (%2). Mondphase: %3. Ein jetzt begonnenes Spiel hat Basisglück %4.</translation>
    </message>
    <message>
        <source>Once it has swallowed you, it digests you unless you get out in time.</source>
        <translation>Hat es dich erst verschlungen, verdaut es dich, wenn du nicht rechtzeitig herauskommst.</translation>
    </message>
    <message>
        <source>Once it holds you, its next wrap drowns you.</source>
        <translation>Hält es dich erst fest, ertränkt dich seine nächste Umschlingung.</translation>
    </message>
    <message>
        <source>Once it is yours, see what a shop offers for it.</source>
        <translation>Sobald es dir gehört, sieh nach, was ein Laden dafür bietet.</translation>
    </message>
    <message>
        <source>Once you are a dragon, you read no more of the scrolls.</source>
        <translation>Sobald du ein Drache bist, liest du keine der Schriftrollen mehr.</translation>
    </message>
    <message>
        <source>Once you are held, neither armor nor levitation helps</source>
        <translation>Wirst du erst festgehalten, helfen weder Rüstung noch Levitation</translation>
    </message>
    <message>
        <source>One attack of yours</source>
        <translation>Ein Angriff von dir</translation>
    </message>
    <message>
        <source>One attack of yours does %1 damage on average</source>
        <translation>Ein Angriff von dir macht im Mittel %1 Schaden</translation>
    </message>
    <message>
        <source>One breath</source>
        <translation>Ein Odemstoß</translation>
    </message>
    <message>
        <source>One hidden thing is next to you, and no monster.</source>
        <translation>Neben dir ist eine verborgene Sache und kein Monster.</translation>
    </message>
    <message>
        <source>One name for each point: strength, strength, wisdom</source>
        <translation>Ein Name je Punkt: strength, strength, wisdom</translation>
    </message>
    <message>
        <source>One of your unidentified items may be: %1.</source>
        <translation>Einer deiner nicht identifizierten Gegenstände könnte sein: %1.</translation>
    </message>
    <message>
        <source>One push moves one boulder onto an empty square.</source>
        <translation>Ein Schub bewegt einen Felsbrocken auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>One round next to it</source>
        <translation>Eine Runde neben ihm</translation>
    </message>
    <message>
        <source>One round of its attacks</source>
        <translation>Eine Runde seiner Angriffe</translation>
    </message>
    <message>
        <source>One round of its attacks does %1 on average and at most %2</source>
        <translation>Eine Runde seiner Angriffe macht im Mittel %1 und höchstens %2</translation>
    </message>
    <message>
        <source>One try of its spell</source>
        <translation>Ein Zauberversuch</translation>
    </message>
    <message>
        <source>One try of its spell, from the next square; its blows are left out.</source>
        <translation>Ein Zauberversuch vom Nachbarfeld aus; seine Schläge bleiben außen vor.</translation>
    </message>
    <message>
        <source>One wrap attack hits, from the water, while you are on land.</source>
        <translation>Ein Umschlingungsangriff trifft aus dem Wasser, während du an Land bist.</translation>
    </message>
    <message>
        <source>Only a magical bag or a wand of cancellation sets it off</source>
        <translation>Nur ein magischer Beutel oder ein wand of cancellation löst es aus</translation>
    </message>
    <message>
        <source>Only adult dragons leave scales</source>
        <translation>Nur erwachsene Drachen hinterlassen Schuppen</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>Nur gegen</translation>
    </message>
    <message>
        <source>Only cavemen and orcs may eat their own race</source>
        <translation>Nur Höhlenmenschen und Orks dürfen die eigene Rasse essen</translation>
    </message>
    <message>
        <source>Only fire and cold change this terrain</source>
        <translation>Nur Feuer und Kälte verändern dieses Gelände</translation>
    </message>
    <message>
        <source>Only fire melts the ice.</source>
        <translation>Nur Feuer schmilzt das Eis.</translation>
    </message>
    <message>
        <source>Only kinds that you have ruled out fit.</source>
        <translation>Es passen nur Arten, die du ausgeschlossen hast.</translation>
    </message>
    <message>
        <source>Only the wishes and sacrifices in your notebook have changed the prayer timeout.</source>
        <translation>Nur die Wünsche und Opfer in deinem Notizbuch haben die Gebetssperre verändert.</translation>
    </message>
    <message>
        <source>Only while it is fresh.</source>
        <translation>Nur solange es frisch ist.</translation>
    </message>
    <message>
        <source>Only your attack and the monster&apos;s passive answer happen: it gets no move of its own.</source>
        <translation>Es gibt nur deinen Angriff und die passive Antwort des Monsters: Es bekommt keine eigene Aktion.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen …</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>In neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Or spell</source>
        <translation>Oder Zauber</translation>
    </message>
    <message>
        <source>Or the wand or horn</source>
        <translation>Oder der Zauberstab oder das Horn</translation>
    </message>
    <message>
        <source>Or until a dragon comes or the throne is exhausted</source>
        <translation>Oder bis ein Drache kommt oder der Thron erschöpft ist</translation>
    </message>
    <message>
        <source>Or until it explodes</source>
        <translation>Oder bis zur Explosion</translation>
    </message>
    <message>
        <source>Or until it goes off</source>
        <translation>Oder bis er auslöst</translation>
    </message>
    <message>
        <source>Or until the djinni comes out</source>
        <translation>Oder bis der Dschinn herauskommt</translation>
    </message>
    <message>
        <source>Or until the fountain is gone</source>
        <translation>Oder bis der Brunnen weg ist</translation>
    </message>
    <message>
        <source>Or until the ring comes up</source>
        <translation>Oder bis der Ring auftaucht</translation>
    </message>
    <message>
        <source>Or until the sink becomes a fountain</source>
        <translation>Oder bis das Spülbecken zum Brunnen wird</translation>
    </message>
    <message>
        <source>Or until the throne vanishes</source>
        <translation>Oder bis der Thron verschwindet</translation>
    </message>
    <message>
        <source>Oracle level</source>
        <translation>Orakel-Ebene</translation>
    </message>
    <message>
        <source>Orcus Town</source>
        <translation>Orcus-Stadt</translation>
    </message>
    <message>
        <source>Orcus-town</source>
        <translation>Orcus-Stadt</translation>
    </message>
    <message>
        <source>Ordinary pushes cannot do it. It does not follow a boulder through a door or rolling into another, or the freer moves that are allowed once every hole is filled.</source>
        <translation>Mit gewöhnlichen Schüben geht es nicht. Nicht berücksichtigt sind Felsbrocken, die durch eine Tür gehen oder gegen einen anderen rollen, und die freieren Bewegungen, die erlaubt sind, sobald jedes Loch gefüllt ist.</translation>
    </message>
    <message>
        <source>Other carried items that are not fully known count as uncursed, and as the heaviest kind that they may be.</source>
        <translation>Andere nicht vollständig bekannte Gegenstände im Inventar gelten als nicht verflucht und als die schwerste mögliche Art.</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>Andere Formate</translation>
    </message>
    <message>
        <source>Otherwise, %1: %2 to %3.</source>
        <translation>Andernfalls %1: %2 bis %3.</translation>
    </message>
    <message>
        <source>Otherwise, %1: %2.</source>
        <translation>Andernfalls %1: %2.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Own attributes and their peaks</source>
        <translation>Eigene Attribute und ihre Höchstwerte</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Pages audited: %1. In need of work: %2. Cells checked: %3. Wrong: %4. Places skipped: %5.</source>
        <translation>Geprüfte Seiten: %1. Zu überarbeiten: %2. Geprüfte Zellen: %3. Falsch: %4. Übersprungene Stellen: %5.</translation>
    </message>
    <message>
        <source>Pages checked against the game of their own title or version tag: %1.</source>
        <translation>Seiten, die gegen das Spiel ihres eigenen Titels oder Versionsvermerks geprüft wurden: %1.</translation>
    </message>
    <message>
        <source>Pages in need of work</source>
        <translation>Zu überarbeitende Seiten</translation>
    </message>
    <message>
        <source>Pages read: %1</source>
        <translation>Gelesene Seiten: %1</translation>
    </message>
    <message>
        <source>Pages that cannot be read</source>
        <translation>Nicht lesbare Seiten</translation>
    </message>
    <message>
        <source>Pages that cannot be read: %1.</source>
        <translation>Nicht lesbare Seiten: %1.</translation>
    </message>
    <message>
        <source>Pages: %1 of %2</source>
        <translation>Seiten: %1 von %2</translation>
    </message>
    <message>
        <source>Partial match</source>
        <translation>Teilweise Übereinstimmung</translation>
    </message>
    <message>
        <source>Passing trouble</source>
        <translation>Vorübergehendes Übel</translation>
    </message>
    <message>
        <source>Paste a page&apos;s wikitext here.</source>
        <translation>Füge hier den Wikitext einer Seite ein.</translation>
    </message>
    <message>
        <source>Paste from the game</source>
        <translation>Aus dem Spiel einfügen</translation>
    </message>
    <message>
        <source>Paste or describe your hero, and the answers appear here. Every what-if question then starts from this hero.</source>
        <translation>Füge deinen Helden ein oder beschreibe ihn, dann erscheinen hier die Antworten. Jede Was-wäre-wenn-Frage geht dann von diesem Helden aus.</translation>
    </message>
    <message>
        <source>Paste the game&apos;s screen to go on from where you stand.</source>
        <translation>Füge den Bildschirm des Spiels ein, um von deinem Stand aus weiterzumachen.</translation>
    </message>
    <message>
        <source>Paste your inventory, see your risks</source>
        <translation>Inventar einfügen, Risiken sehen</translation>
    </message>
    <message>
        <source>Paste your inventory, your status lines or a whole dumplog here.</source>
        <translation>Füge hier dein Inventar, deine Statuszeilen oder ein ganzes Dumplog ein.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Penalty for %1: %2</source>
        <translation>Malus für %1: %2</translation>
    </message>
    <message>
        <source>Pin this answer</source>
        <translation>Diese Antwort anheften</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>Piously aligned</source>
        <translation>Fromm gesinnt</translation>
    </message>
    <message>
        <source>Pits that you must fill: %1. Boulders that could still reach one: at most %2.</source>
        <translation>Gruben, die du füllen musst: %1. Felsbrocken, die noch eine erreichen könnten: höchstens %2.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Elementarebene</translation>
    </message>
    <message>
        <source>Plane of Air</source>
        <translation>Elementarebene der Luft</translation>
    </message>
    <message>
        <source>Plane of Earth</source>
        <translation>Elementarebene der Erde</translation>
    </message>
    <message>
        <source>Plane of Fire</source>
        <translation>Elementarebene des Feuers</translation>
    </message>
    <message>
        <source>Plane of Water</source>
        <translation>Elementarebene des Wassers</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Elementarebenen</translation>
    </message>
    <message>
        <source>Point at a square to name it, or press ; on the map and move the cursor.</source>
        <translation>Zeige auf ein Feld, um es benennen zu lassen, oder drücke ; auf der Karte und bewege den Cursor.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Verlorene Punkte</translation>
    </message>
    <message>
        <source>Points of enchantment</source>
        <translation>Punkte Verzauberung</translation>
    </message>
    <message>
        <source>Points of the attribute lost</source>
        <translation>Verlorene Punkte des Attributs</translation>
    </message>
    <message>
        <source>Points that the scroll is worth</source>
        <translation>Punkte, die die Schriftrolle bringt</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Polymorph control asks you first, and you decline.</source>
        <translation>Die Verwandlungskontrolle fragt dich vorher, und du lehnst ab.</translation>
    </message>
    <message>
        <source>Polymorphed into</source>
        <translation>Verwandelt in</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Pools next to it</source>
        <translation>Angrenzende Teiche</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>Potions of one kind do not mix</source>
        <translation>Tränke derselben Art mischen sich nicht</translation>
    </message>
    <message>
        <source>Prayer would fix %1: %2.</source>
        <translation>Ein Gebet würde „%1“ beheben: %2.</translation>
    </message>
    <message>
        <source>Prayer would fix a major trouble: %1.</source>
        <translation>Ein Gebet würde eine große Not beheben: %1.</translation>
    </message>
    <message>
        <source>Praying and offering</source>
        <translation>Beten und opfern</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>Vorkehrung</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Previous push</source>
        <translation>Voriger Schub</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Price identification</source>
        <translation>Preisidentifikation</translation>
    </message>
    <message>
        <source>Price of one</source>
        <translation>Stückpreis</translation>
    </message>
    <message>
        <source>Price tables</source>
        <translation>Preistabellen</translation>
    </message>
    <message>
        <source>Prices in a shop</source>
        <translation>Preise in einem Laden</translation>
    </message>
    <message>
        <source>Prices of unidentified items of the class %1, at Charisma %2</source>
        <translation>Preise nicht identifizierter Gegenstände der Klasse %1 bei Charisma %2</translation>
    </message>
    <message>
        <source>Printing calls: %1. Without an entry: %2, of which another entry claims %3.</source>
        <translation>Ausgabeaufrufe: %1. Ohne Eintrag: %2, davon von einem anderen Eintrag beansprucht: %3.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Protection %1, as your armor class suggests</source>
        <translation>Schutz %1, wie deine Rüstungsklasse nahelegt</translation>
    </message>
    <message>
        <source>Protection afterwards</source>
        <translation>Schutz danach</translation>
    </message>
    <message>
        <source>Protection from shape changers holds it in human shape</source>
        <translation>Schutz vor Gestaltwandlern hält es in Menschengestalt</translation>
    </message>
    <message>
        <source>Protection from shape changers keeps the help away</source>
        <translation>Schutz vor Gestaltwandlern hält die Hilfe fern</translation>
    </message>
    <message>
        <source>Protection takes %1 to %2 gold</source>
        <translation>Schutz kostet %1 bis %2 Gold</translation>
    </message>
    <message>
        <source>Punished</source>
        <translation>Bestraft</translation>
    </message>
    <message>
        <source>Push by push, from wherever you stand</source>
        <translation>Schub für Schub, von jedem Stand aus</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>Pushes: %1.</source>
        <translation>Schübe: %1.</translation>
    </message>
    <message>
        <source>Pushing from two squares away, you are clear of the splash</source>
        <translation>Schiebst du aus zwei Feldern Abstand, erreicht dich der Spritzer nicht</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>In %2 stecken: %1</translation>
    </message>
    <message>
        <source>Put %1 in an oilskin sack</source>
        <translation>In einen oilskin sack stecken: %1</translation>
    </message>
    <message>
        <source>Put it on</source>
        <translation>Leg es an</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Quest artifact</source>
        <translation>Quest-Artefakt</translation>
    </message>
    <message>
        <source>Quest, goal</source>
        <translation>Quest, Ziel</translation>
    </message>
    <message>
        <source>Quest, home</source>
        <translation>Quest, Heimat</translation>
    </message>
    <message>
        <source>Quest, locate</source>
        <translation>Quest, Suche</translation>
    </message>
    <message>
        <source>Quest, lower filler</source>
        <translation>Quest, untere Füllebene</translation>
    </message>
    <message>
        <source>Quest, upper filler</source>
        <translation>Quest, obere Füllebene</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>Quests</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rasse</translation>
    </message>
    <message>
        <source>Ranges and cases span whatever is unknown: curse status, identity and status.</source>
        <translation>Spannen und Fälle decken alles Unbekannte ab: Fluchstatus, Identität und Zustand.</translation>
    </message>
    <message>
        <source>Read one</source>
        <translation>Lies eine</translation>
    </message>
    <message>
        <source>Read while confused, any scroll turns scales into a shield</source>
        <translation>Verwirrt gelesen, macht jede Schriftrolle aus Schuppen einen Schild</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only catches fire in your hands</source>
        <translation>Verwirrt gelesen, fängt die Schriftrolle nur in deinen Händen Feuer</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only gives or takes erodeproofing</source>
        <translation>Verwirrt gelesen, gibt oder nimmt die Schriftrolle nur den Erosionsschutz</translation>
    </message>
    <message>
        <source>Read while confused, the scroll takes erodeproofing, or gives it if cursed</source>
        <translation>Verwirrt gelesen, nimmt die Schriftrolle die Erosionsfestigkeit, verflucht verleiht sie sie</translation>
    </message>
    <message>
        <source>Read: this rule was read from the game&apos;s source, and not checked against play.</source>
        <translation>Gelesen: Diese Regel wurde dem Quelltext des Spiels entnommen und nicht im Spiel überprüft.</translation>
    </message>
    <message>
        <source>Recharges</source>
        <translation>Aufladungen</translation>
    </message>
    <message>
        <source>Redirects, talk pages and others that are no articles: %1.</source>
        <translation>Weiterleitungen, Diskussionsseiten und andere, die keine Artikel sind: %1.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Einzelnachweise</translation>
    </message>
    <message>
        <source>Reflection or shock resistance stops the lightning; only disintegration resistance stops the beam</source>
        <translation>Reflexion oder Schockresistenz hält den Blitz auf; den Strahl nur Desintegrationsresistenz</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>Alle ablehnen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Relative probability</source>
        <translation>Relative Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>Religion</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove any curse from %1</source>
        <translation>Einen etwaigen Fluch von %1 nehmen</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
    <message>
        <source>Remove the saved hero %1?</source>
        <translation>Den gespeicherten Helden %1 entfernen?</translation>
    </message>
    <message>
        <source>Reopen closed tab</source>
        <translation>Geschlossenen Tab wieder öffnen</translation>
    </message>
    <message>
        <source>Replace the saved hero %1?</source>
        <translation>Den gespeicherten Helden %1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace the saved question %1?</source>
        <translation>Die gespeicherte Frage %1 ersetzen?</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>Resistenzen</translation>
    </message>
    <message>
        <source>Resistances conveyed</source>
        <translation>Verliehene Resistenzen</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Revived before</source>
        <translation>Schon einmal wiederbelebt</translation>
    </message>
    <message>
        <source>Ride a flying steed</source>
        <translation>Ein fliegendes Reittier reiten</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Ring or amulet</source>
        <translation>Ring oder Amulett</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Rocks that fall in place of a boulder</source>
        <translation>Steine, die statt eines Felsbrockens fallen</translation>
    </message>
    <message>
        <source>Rogue level</source>
        <translation>Rogue-Ebene</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Rolls within one go:</source>
        <translation>Würfe innerhalb eines Versuchs:</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Rooms and altars</source>
        <translation>Räume und Altäre</translation>
    </message>
    <message>
        <source>Rows left out for %1: %2. The first because of this: %3.</source>
        <translation>Für %1 ausgelassene Zeilen: %2. Die erste aus diesem Grund: %3.</translation>
    </message>
    <message>
        <source>Rows missing</source>
        <translation>Fehlende Zeilen</translation>
    </message>
    <message>
        <source>Rows that a table lacks</source>
        <translation>Zeilen, die einer Tabelle fehlen</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
    <message>
        <source>Rusty, burnt or cracked</source>
        <translation>Rostig, verbrannt oder gesprungen</translation>
    </message>
    <message>
        <source>Sacks around it</source>
        <translation>Säcke darum herum</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Sattel</translation>
    </message>
    <message>
        <source>Safest next test</source>
        <translation>Sicherster nächster Test</translation>
    </message>
    <message>
        <source>Satiated, with nutrition %1 or more</source>
        <translation>Übersättigt, mit Nährwert %1 oder mehr</translation>
    </message>
    <message>
        <source>Satiated, with nutrition %1 to %2</source>
        <translation>Übersättigt, mit Nährwert %1 bis %2</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Samstag</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save a year as .ics…</source>
        <translation>Ein Jahr als .ics speichern …</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern …</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Save question</source>
        <translation>Frage speichern</translation>
    </message>
    <message>
        <source>Save the changed pages as a dump…</source>
        <translation>Geänderte Seiten als Dump speichern …</translation>
    </message>
    <message>
        <source>Saved heroes</source>
        <translation>Gespeicherte Helden</translation>
    </message>
    <message>
        <source>Saved questions</source>
        <translation>Gespeicherte Fragen</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Saves you</source>
        <translation>Rettet dich</translation>
    </message>
    <message>
        <source>Saving gives back what Friday the 13th took</source>
        <translation>Speichern gibt zurück, was Freitag, der 13., genommen hat</translation>
    </message>
    <message>
        <source>Saving takes back the full moon&apos;s Luck</source>
        <translation>Speichern nimmt das Glück des Vollmonds zurück</translation>
    </message>
    <message>
        <source>Scales become mail, and gain a point only from a blessed scroll</source>
        <translation>Schuppen werden zum Panzer und gewinnen nur durch eine gesegnete Schriftrolle einen Punkt</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Schriftrolle</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>Schriftrollen</translation>
    </message>
    <message>
        <source>Scrolls, spellbooks and potions outside a container may burn.</source>
        <translation>Schriftrollen, Zauberbücher und Tränke außerhalb eines Behälters können verbrennen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search names, messages and questions (%1)</source>
        <translation>Namen, Meldungen und Fragen suchen (%1)</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Searching. Budget used: %1%</source>
        <translation>Suche läuft. Verbrauchtes Budget: %1 %</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>Zweite Waffe</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>Siehe auch</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkauf</translation>
    </message>
    <message>
        <source>Sell, low offer</source>
        <translation>Verkauf, niedriges Angebot</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Bitte angeben: %1</translation>
    </message>
    <message>
        <source>Shape of a were-creature</source>
        <translation>Gestalt eines Werwesens</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>She blesses the sword of a lawful hero, and curses any other</source>
        <translation>Sie segnet das Schwert eines rechtschaffenen Helden und verflucht jedes andere</translation>
    </message>
    <message>
        <source>Shop stock, gems in the rock, what monsters carry and what a level&apos;s plan names are made in other ways.</source>
        <translation>Ladenware, Edelsteine im Fels, was Monster tragen und was der Plan einer Ebene nennt, wird anders erzeugt.</translation>
    </message>
    <message>
        <source>Shopkeepers offer half, or a third to tourists and dunces</source>
        <translation>Händler bieten die Hälfte, Touristen und Dummköpfen ein Drittel</translation>
    </message>
    <message>
        <source>Shopping, wishing and making</source>
        <translation>Einkaufen, wünschen und herstellen</translation>
    </message>
    <message>
        <source>Should I try it?</source>
        <translation>Soll ich es ausprobieren?</translation>
    </message>
    <message>
        <source>Should I try it? %1</source>
        <translation>Soll ich es ausprobieren? %1</translation>
    </message>
    <message>
        <source>Should I try this unknown one?</source>
        <translation>Soll ich dieses unbekannte Stück ausprobieren?</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show all %1 rows</source>
        <translation>Alle %1 Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Show that answer</source>
        <translation>Diese Antwort anzeigen</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Silver and blessed weapons do extra damage to it.</source>
        <translation>Silberne Waffen und gesegnete Waffen fügen ihm zusätzlichen Schaden zu.</translation>
    </message>
    <message>
        <source>Silver ring</source>
        <translation>Silberring</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Skill advances bought</source>
        <translation>Erworbene Fertigkeitssteigerungen</translation>
    </message>
    <message>
        <source>Skill advances that it undoes</source>
        <translation>Fertigkeitssteigerungen, die es rückgängig macht</translation>
    </message>
    <message>
        <source>Skill in its school</source>
        <translation>Fertigkeit in seiner Schule</translation>
    </message>
    <message>
        <source>Skill in riding</source>
        <translation>Fertigkeit im Reiten</translation>
    </message>
    <message>
        <source>Skill in the second weapon</source>
        <translation>Fertigkeit mit der zweiten Waffe</translation>
    </message>
    <message>
        <source>Skill in two-weapon combat</source>
        <translation>Fertigkeit im Kampf mit zwei Waffen</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Slot letter</source>
        <translation>Inventarbuchstabe</translation>
    </message>
    <message>
        <source>Slots dropped at random until the load is light enough</source>
        <translation>Zufällig abgeworfene Stapel, bis die Last leicht genug ist</translation>
    </message>
    <message>
        <source>Snare it with a bullwhip</source>
        <translation>Mit einer bullwhip angeln</translation>
    </message>
    <message>
        <source>Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling</source>
        <translation>Das Angeln erfordert Geschicklichkeit 15, für Archäologen 6, und bei Ungeschick mehr</translation>
    </message>
    <message>
        <source>Snaring needs levitation</source>
        <translation>Das Angeln erfordert Levitation</translation>
    </message>
    <message>
        <source>Snow boots do not slip</source>
        <translation>Snow boots rutschen nicht</translation>
    </message>
    <message>
        <source>So high an enchantment still gains a point</source>
        <translation>Eine so hohe Verzauberung steigt trotzdem um einen Punkt</translation>
    </message>
    <message>
        <source>So large a drain is rolled again</source>
        <translation>Ein so großer Entzug wird neu ausgewürfelt</translation>
    </message>
    <message>
        <source>So late in the game, the timeout is longer by %1</source>
        <translation>So spät im Spiel ist die Wartezeit um %1 länger</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>Sokoban</translation>
    </message>
    <message>
        <source>Sokoban costs you a point of Luck</source>
        <translation>Sokoban kostet dich einen Punkt Glück</translation>
    </message>
    <message>
        <source>Sokoban level 1</source>
        <translation>Sokoban, Ebene 1</translation>
    </message>
    <message>
        <source>Sokoban level 2</source>
        <translation>Sokoban, Ebene 2</translation>
    </message>
    <message>
        <source>Sokoban level 3</source>
        <translation>Sokoban, Ebene 3</translation>
    </message>
    <message>
        <source>Sokoban level 4</source>
        <translation>Sokoban, Ebene 4</translation>
    </message>
    <message>
        <source>Sokoban solver</source>
        <translation>Sokoban-Löser</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Solve from where I stand</source>
        <translation>Von meinem Standort aus lösen</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Some levels forbid teleporting, among them Medusa&apos;s and the Castle.</source>
        <translation>Manche Ebenen verbieten Teleportation, darunter die der Medusa und die Burg.</translation>
    </message>
    <message>
        <source>Something covers a hole&apos;s square, so the number of boulders decided whether it is filled.</source>
        <translation>Etwas verdeckt das Feld eines Lochs, daher entschied die Zahl der Felsbrocken, ob es gefüllt ist.</translation>
    </message>
    <message>
        <source>Something good</source>
        <translation>Etwas Gutes</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Space or → goes to the next push, and ← back.</source>
        <translation>Leertaste oder → geht zum nächsten Schub, ← zurück.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>Zaubergrad</translation>
    </message>
    <message>
        <source>Spell school</source>
        <translation>Zauberschule</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>Zauberbuch</translation>
    </message>
    <message>
        <source>Spellbooks</source>
        <translation>Zauberbücher</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Spells count only if your text lists them. Pets are not known, and sea monsters are left out: see eel-attack.</source>
        <translation>Zauber zählen nur, wenn dein Text sie aufführt. Haustiere sind nicht bekannt, und Seeungeheuer bleiben außen vor: siehe eel-attack.</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>Bekannte Zauber</translation>
    </message>
    <message>
        <source>Spells that you forget</source>
        <translation>Zauber, die du vergisst</translation>
    </message>
    <message>
        <source>Spells that you know: %1. Skill advances: %2.</source>
        <translation>Zauber, die du kennst: %1. Fertigkeitssteigerungen: %2.</translation>
    </message>
    <message>
        <source>Spoilers for %1, worked out from the game&apos;s own rules.</source>
        <translation>Spoiler für %1, berechnet nach den Regeln des Spiels selbst.</translation>
    </message>
    <message>
        <source>Stack of</source>
        <translation>Stapelgröße</translation>
    </message>
    <message>
        <source>Stacks inside</source>
        <translation>Stapel darin</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>Stairs and portals</source>
        <translation>Treppen und Portale</translation>
    </message>
    <message>
        <source>Stale for %1</source>
        <translation>Veraltet für %1</translation>
    </message>
    <message>
        <source>Start the game inside tmux first</source>
        <translation>Starte das Spiel zuerst in tmux</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>Schritt %1 von %2: %3.</translation>
    </message>
    <message>
        <source>Step in and crawl out</source>
        <translation>Hineingehen und herauskriechen</translation>
    </message>
    <message>
        <source>Stone golems have not been genocided.</source>
        <translation>Stone golems sind nicht ausgerottet.</translation>
    </message>
    <message>
        <source>Stoning leaves a statue, and no scales</source>
        <translation>Versteinerung hinterlässt eine Statue und keine Schuppen</translation>
    </message>
    <message>
        <source>Stoning takes a few turns, in which it can be cured.</source>
        <translation>Die Versteinerung dauert einige Züge, in denen sie geheilt werden kann.</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Strength and Constitution lost</source>
        <translation>Verlorene Stärke und Konstitution</translation>
    </message>
    <message>
        <source>Strength beyond 18</source>
        <translation>Stärke über 18</translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation>Verlorene Stärke</translation>
    </message>
    <message>
        <source>Strength lost below 3 costs hit points</source>
        <translation>Stärkeverlust unter 3 kostet Trefferpunkte</translation>
    </message>
    <message>
        <source>Strength rises</source>
        <translation>Die Stärke steigt</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Benommen</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Such a potion always explodes when it is dipped</source>
        <translation>Ein solcher Trank explodiert beim Eintauchen immer</translation>
    </message>
    <message>
        <source>Such an item never polymorphs</source>
        <translation>Ein solcher Gegenstand verwandelt sich nie</translation>
    </message>
    <message>
        <source>Suit under the scales</source>
        <translation>Rüstung unter den Schuppen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Sonntag</translation>
    </message>
    <message>
        <source>Supposing %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>Schwimmt</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>System shock counts only where it kills you.</source>
        <translation>Ein Systemschock zählt nur, wenn er dich tötet.</translation>
    </message>
    <message>
        <source>System shock kills it</source>
        <translation>Ein Systemschock tötet es</translation>
    </message>
    <message>
        <source>System shock: a roll of 0 to 19 beats your Constitution</source>
        <translation>Systemschock: Ein Wurf von 0 bis 19 übertrifft deine Konstitution</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Take other armor off first</source>
        <translation>Andere Rüstung vorher ablegen</translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>Abgezogen</translation>
    </message>
    <message>
        <source>Taking %1 off it ends it</source>
        <translation>Ein Abzug von %1 beendet sie</translation>
    </message>
    <message>
        <source>Tameness</source>
        <translation>Zahmheit</translation>
    </message>
    <message>
        <source>Taming and riding</source>
        <translation>Zähmen und reiten</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportieren</translation>
    </message>
    <message>
        <source>Teleport it away</source>
        <translation>Wegteleportieren</translation>
    </message>
    <message>
        <source>Teleporting at will needs experience level %1, or the spell</source>
        <translation>Willentliches Teleportieren erfordert Erfahrungsstufe %1 oder den Zauber</translation>
    </message>
    <message>
        <source>Teleporting at will takes enough experience, power, Strength and food.</source>
        <translation>Willentliches Teleportieren erfordert genug Erfahrung, Energie, Stärke und Nahrung.</translation>
    </message>
    <message>
        <source>Teleporting needs %1 power</source>
        <translation>Teleportieren erfordert %1 Energie</translation>
    </message>
    <message>
        <source>Teleporting needs Strength %1</source>
        <translation>Teleportieren erfordert Stärke %1</translation>
    </message>
    <message>
        <source>Teleporting works on this level.</source>
        <translation>Auf dieser Ebene funktioniert Teleportation.</translation>
    </message>
    <message>
        <source>Teleporting works on this level. What finds you while you are helpless is not counted.</source>
        <translation>Auf dieser Ebene funktioniert Teleportation. Was dich findet, während du hilflos bist, zählt nicht mit.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Terrain: %1. Place: %2.</source>
        <translation>Gelände: %1. Ort: %2.</translation>
    </message>
    <message>
        <source>Tests of items</source>
        <translation>Tests von Gegenständen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>That artifact does not exist yet.</source>
        <translation>Dieses Artefakt existiert noch nicht.</translation>
    </message>
    <message>
        <source>That dragon is genocided</source>
        <translation>Dieser Drache ist ausgerottet</translation>
    </message>
    <message>
        <source>That food cannot make peace with this monster</source>
        <translation>Dieses Futter kann dieses Monster nicht besänftigen</translation>
    </message>
    <message>
        <source>That is if no artifact exists yet but any that you carry; if more do, even unseen, give artifacts.</source>
        <translation>Das gilt, wenn es außer denen, die du trägst, noch kein Artefakt gibt; gibt es mehr, auch ungesehene, gib artifacts an.</translation>
    </message>
    <message>
        <source>That is if you have more than %1 hit points; otherwise death is likelier.</source>
        <translation>Das gilt bei mehr als %1 Trefferpunkten; sonst ist der Tod wahrscheinlicher.</translation>
    </message>
    <message>
        <source>That is if you have not identified it; if you have, give known=yes.</source>
        <translation>Das gilt, wenn du es nicht identifiziert hast; andernfalls gib known=yes an.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1.</source>
        <translation>Das überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>That is once it is cast, and your chance to cast it is %1.</source>
        <translation>Das gilt, wenn der Zauber gelingt, und deine Chance darauf beträgt %1.</translation>
    </message>
    <message>
        <source>That may be too little.</source>
        <translation>Das ist vielleicht zu wenig.</translation>
    </message>
    <message>
        <source>That price is to</source>
        <translation>Der Preis gilt für</translation>
    </message>
    <message>
        <source>That screen is left out: Farlook is following %1, and has a later one.</source>
        <translation>Dieser Bildschirm bleibt unberücksichtigt: Farlook verfolgt %1 und hat einen neueren.</translation>
    </message>
    <message>
        <source>That species is not to be had so, and a random one comes</source>
        <translation>Diese Art ist so nicht zu haben, und es kommt eine zufällige</translation>
    </message>
    <message>
        <source>That stuns you</source>
        <translation>Das macht dich benommen</translation>
    </message>
    <message>
        <source>The 50 of 18/50; 100 for 18/**</source>
        <translation>Die 50 von 18/50; 100 für 18/**</translation>
    </message>
    <message>
        <source>The Amulet and the invocation items are not buried, and need no digging.</source>
        <translation>Das Amulett und die Gegenstände für das Ritual werden nicht begraben und müssen nicht ausgegraben werden.</translation>
    </message>
    <message>
        <source>The Amulet drains too much of your energy</source>
        <translation>Das Amulett entzieht dir zu viel Energie</translation>
    </message>
    <message>
        <source>The Amulet holds you back</source>
        <translation>Das Amulett hält dich zurück</translation>
    </message>
    <message>
        <source>The Amulet holds you in place</source>
        <translation>Das Amulett hält dich an Ort und Stelle</translation>
    </message>
    <message>
        <source>The Amulet of Yendor may stop the teleport.</source>
        <translation>Das Amulet of Yendor kann die Teleportation verhindern.</translation>
    </message>
    <message>
        <source>The Amulet of Yendor stops the teleport</source>
        <translation>Das Amulet of Yendor verhindert die Teleportation</translation>
    </message>
    <message>
        <source>The Lady of the Lake notices</source>
        <translation>Die Herrin vom See wird aufmerksam</translation>
    </message>
    <message>
        <source>The Watch turns on whoever destroys a town&apos;s fountain</source>
        <translation>Die Stadtwache geht auf jeden los, der den Brunnen einer Stadt zerstört</translation>
    </message>
    <message>
        <source>The Wizard was killed before that prayer</source>
        <translation>Der Wizard wurde vor jenem Gebet getötet</translation>
    </message>
    <message>
        <source>The acid burns you</source>
        <translation>Die Säure verätzt dich</translation>
    </message>
    <message>
        <source>The acid splashes your armor</source>
        <translation>Die Säure spritzt auf deine Rüstung</translation>
    </message>
    <message>
        <source>The acid splashes your weapon</source>
        <translation>Die Säure spritzt auf deine Waffe</translation>
    </message>
    <message>
        <source>The air currents set it off</source>
        <translation>Der Luftzug löst sie aus</translation>
    </message>
    <message>
        <source>The altar has no priest.</source>
        <translation>Der Altar hat keinen Priester.</translation>
    </message>
    <message>
        <source>The altar is Moloch&apos;s</source>
        <translation>Der Altar gehört Moloch</translation>
    </message>
    <message>
        <source>The altar is a temple&apos;s</source>
        <translation>Der Altar gehört zu einem Tempel</translation>
    </message>
    <message>
        <source>The amulet of life saving undoes the death, and is used up</source>
        <translation>Das amulet of life saving macht den Tod ungeschehen und wird verbraucht</translation>
    </message>
    <message>
        <source>The answer depends on what the game does not show you.</source>
        <translation>Die Antwort hängt von etwas ab, das dir das Spiel nicht zeigt.</translation>
    </message>
    <message>
        <source>The answer depends on what you do not know about your items.</source>
        <translation>Die Antwort hängt davon ab, was du über deine Gegenstände nicht weißt.</translation>
    </message>
    <message>
        <source>The armor has no object property.</source>
        <translation>Die Rüstung hat keine Objekteigenschaft.</translation>
    </message>
    <message>
        <source>The armor is of its usual material, and has no object property.</source>
        <translation>Die Rüstung besteht aus ihrem üblichen Material und hat keine Objekteigenschaft.</translation>
    </message>
    <message>
        <source>The artifact adds to hit</source>
        <translation>Das Artefakt erhöht die Trefferchance</translation>
    </message>
    <message>
        <source>The artifact resists</source>
        <translation>Das Artefakt widersteht</translation>
    </message>
    <message>
        <source>The artifact&apos;s damage</source>
        <translation>Der Schaden des Artefakts</translation>
    </message>
    <message>
        <source>The attribute at which the search for a lost point starts</source>
        <translation>Das Attribut, bei dem die Suche nach einem verlorenen Punkt beginnt</translation>
    </message>
    <message>
        <source>The attribute that is tried</source>
        <translation>Das Attribut, das versucht wird</translation>
    </message>
    <message>
        <source>The attribute that suffers</source>
        <translation>Das Attribut, das leidet</translation>
    </message>
    <message>
        <source>The axe bites into wood</source>
        <translation>Die Axt frisst sich ins Holz</translation>
    </message>
    <message>
        <source>The beam goes far enough</source>
        <translation>Der Strahl reicht weit genug</translation>
    </message>
    <message>
        <source>The beast does not take over while you are polymorphed</source>
        <translation>Das Tier übernimmt nicht, solange du verwandelt bist</translation>
    </message>
    <message>
        <source>The beast takes over, with 1 chance in %1 on each turn</source>
        <translation>Das Tier bricht durch, in jedem Zug mit einer Chance von 1 von %1</translation>
    </message>
    <message>
        <source>The bite infects you</source>
        <translation>Der Biss steckt dich an</translation>
    </message>
    <message>
        <source>The blast does up to %1 damage</source>
        <translation>Der Schlag verursacht bis zu %1 Schaden</translation>
    </message>
    <message>
        <source>The blessing burns it</source>
        <translation>Der Segen verbrennt es</translation>
    </message>
    <message>
        <source>The blow</source>
        <translation>Der Schlag</translation>
    </message>
    <message>
        <source>The blows themselves, and its chance to change on every turn, are left out.</source>
        <translation>Die Schläge selbst und seine Verwandlungschance in jedem Zug bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The book is destroyed</source>
        <translation>Das Buch wird zerstört</translation>
    </message>
    <message>
        <source>The book is too faint, and goes blank</source>
        <translation>Das Buch ist zu verblasst und wird leer</translation>
    </message>
    <message>
        <source>The book is too worn to hold another spell</source>
        <translation>Das Buch ist zu abgenutzt für einen weiteren Zauber</translation>
    </message>
    <message>
        <source>The boomerang stays whole</source>
        <translation>Der Bumerang bleibt ganz</translation>
    </message>
    <message>
        <source>The boulder fills the square</source>
        <translation>Der Felsbrocken füllt das Feld</translation>
    </message>
    <message>
        <source>The box has no name.</source>
        <translation>Die Infobox hat keinen Namen.</translation>
    </message>
    <message>
        <source>The box is cursed</source>
        <translation>Die Kiste ist verflucht</translation>
    </message>
    <message>
        <source>The box is on the floor under you, and is not locked.</source>
        <translation>Die Kiste steht unter dir am Boden und ist nicht verschlossen.</translation>
    </message>
    <message>
        <source>The box is trapped</source>
        <translation>Die Kiste hat eine Falle</translation>
    </message>
    <message>
        <source>The box or door is trapped</source>
        <translation>Die Kiste oder Tür hat eine Falle</translation>
    </message>
    <message>
        <source>The brain feeds yours</source>
        <translation>Das Gehirn nährt deines</translation>
    </message>
    <message>
        <source>The bridge misses</source>
        <translation>Die Brücke verfehlt</translation>
    </message>
    <message>
        <source>The cell spans several columns.</source>
        <translation>Die Zelle erstreckt sich über mehrere Spalten.</translation>
    </message>
    <message>
        <source>The chance of a minion is that of turn %1.</source>
        <translation>Die Chance auf einen Diener ist die von Zug %1.</translation>
    </message>
    <message>
        <source>The chances are for a random item that is still as the game made it.</source>
        <translation>Die Chancen gelten für einen zufälligen Gegenstand, der noch so ist, wie das Spiel ihn erzeugt hat.</translation>
    </message>
    <message>
        <source>The chances are for an item made at random outside Gehennom, and unchanged since.</source>
        <translation>Die Chancen gelten für einen außerhalb von Gehennom zufällig erzeugten und seither unveränderten Gegenstand.</translation>
    </message>
    <message>
        <source>The change in maximum energy</source>
        <translation>Die Änderung der maximalen Energie</translation>
    </message>
    <message>
        <source>The change in your level</source>
        <translation>Die Änderung deiner Stufe</translation>
    </message>
    <message>
        <source>The changed pages must not replace the whole dump. Choose another name.</source>
        <translation>Die geänderten Seiten dürfen nicht den ganzen Dump ersetzen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The clipboard holds no message, price, item or screen of %1 that Farlook knows.</source>
        <translation>Die Zwischenablage enthält nichts aus %1, was Farlook als Meldung, Preis, Gegenstand oder Bildschirm kennt.</translation>
    </message>
    <message>
        <source>The cloak comes undone and falls</source>
        <translation>Der Umhang löst sich und fällt herab</translation>
    </message>
    <message>
        <source>The clock stands still meanwhile.</source>
        <translation>Die Uhr steht währenddessen still.</translation>
    </message>
    <message>
        <source>The column may mean something else here.</source>
        <translation>Die Spalte bedeutet hier vielleicht etwas anderes.</translation>
    </message>
    <message>
        <source>The command in the comment does not make the row %1.</source>
        <translation>Der Befehl im Kommentar erzeugt die Zeile %1 nicht.</translation>
    </message>
    <message>
        <source>The command in the comment no longer makes this table.</source>
        <translation>Der Befehl im Kommentar erzeugt diese Tabelle nicht mehr.</translation>
    </message>
    <message>
        <source>The container keeps the water out</source>
        <translation>Der Behälter hält das Wasser ab</translation>
    </message>
    <message>
        <source>The container lets the water in</source>
        <translation>Der Behälter lässt das Wasser hinein</translation>
    </message>
    <message>
        <source>The corpse gives energy</source>
        <translation>Die Leiche gibt Energie</translation>
    </message>
    <message>
        <source>The corpse is acidic</source>
        <translation>Die Leiche ist ätzend</translation>
    </message>
    <message>
        <source>The corpse is fresh, and not of your own race, a pet or a unicorn.</source>
        <translation>Die Leiche ist frisch und stammt weder von deinem Volk noch von einem Haustier oder Einhorn.</translation>
    </message>
    <message>
        <source>The corpse is less than 50 turns old.</source>
        <translation>Die Leiche ist weniger als 50 Züge alt.</translation>
    </message>
    <message>
        <source>The corpse is of your own race</source>
        <translation>Die Leiche ist von deinem eigenen Volk</translation>
    </message>
    <message>
        <source>The corpse is whole, and has never been on ice or found rotten.</source>
        <translation>Die Leiche ist ganz, lag nie auf Eis und hat sich nie als verdorben erwiesen.</translation>
    </message>
    <message>
        <source>The corpse is whole, and the altar has no priest.</source>
        <translation>Die Leiche ist ganz, und der Altar hat keinen Priester.</translation>
    </message>
    <message>
        <source>The count is granted: a d6 beats it</source>
        <translation>Die Anzahl wird gewährt: Ein d6 übertrifft sie</translation>
    </message>
    <message>
        <source>The courtier is a dragon</source>
        <translation>Der Höfling ist ein Drache</translation>
    </message>
    <message>
        <source>The curse blinds if Luck is positive, and otherwise falls on the pack</source>
        <translation>Bei positivem Glück blendet der Fluch, sonst trifft er das Inventar</translation>
    </message>
    <message>
        <source>The curse lets it grip</source>
        <translation>Der Fluch lässt es Halt finden</translation>
    </message>
    <message>
        <source>The curse on %1 keeps you from putting on %2.</source>
        <translation>Der Fluch auf %1 hindert dich daran, %2 anzulegen.</translation>
    </message>
    <message>
        <source>The curse takes hold of something</source>
        <translation>Der Fluch ergreift etwas</translation>
    </message>
    <message>
        <source>The cursed container leaks</source>
        <translation>Der verfluchte Behälter ist undicht</translation>
    </message>
    <message>
        <source>The cursed wand explodes</source>
        <translation>Der verfluchte Zauberstab explodiert</translation>
    </message>
    <message>
        <source>The d20, which hits on %1 or less</source>
        <translation>Der d20, der bei %1 oder weniger trifft</translation>
    </message>
    <message>
        <source>The damage kills you</source>
        <translation>Der Schaden tötet dich</translation>
    </message>
    <message>
        <source>The damage left over strikes one more</source>
        <translation>Der übrige Schaden trifft noch einen</translation>
    </message>
    <message>
        <source>The darker, the likelier. A branch, in bold, is shown at the depth of its entrance.</source>
        <translation>Je dunkler, desto wahrscheinlicher. Ein Zweig steht fett bei der Tiefe seines Eingangs.</translation>
    </message>
    <message>
        <source>The dart is poisoned</source>
        <translation>Der Wurfpfeil ist vergiftet</translation>
    </message>
    <message>
        <source>The deepest level that it can take you to is level %1.</source>
        <translation>Die tiefste Ebene, auf die es dich bringen kann, ist Ebene %1.</translation>
    </message>
    <message>
        <source>The demon is grateful: 20 less the depth, in 100</source>
        <translation>Der Dämon ist dankbar: 20 minus Tiefe, von 100</translation>
    </message>
    <message>
        <source>The dice of healing</source>
        <translation>Die Würfel der Heilung</translation>
    </message>
    <message>
        <source>The dish washer, once for each sink</source>
        <translation>Der Tellerwäscher, einmal je Spülbecken</translation>
    </message>
    <message>
        <source>The djinni has come out</source>
        <translation>Der Dschinn ist herausgekommen</translation>
    </message>
    <message>
        <source>The djinni&apos;s mood</source>
        <translation>Die Laune des Dschinns</translation>
    </message>
    <message>
        <source>The door gives</source>
        <translation>Die Tür gibt nach</translation>
    </message>
    <message>
        <source>The door is trapped</source>
        <translation>Die Tür hat eine Falle</translation>
    </message>
    <message>
        <source>The dragon carries nothing, and is neither a clone nor a shapeshifter.</source>
        <translation>Der Drache trägt nichts bei sich und ist weder Klon noch Gestaltwandler.</translation>
    </message>
    <message>
        <source>The dragon is neither tame nor summoned: a pet leaves no scales in this game.</source>
        <translation>Der Drache ist weder zahm noch beschworen: Ein Haustier hinterlässt in diesem Spiel keine Schuppen.</translation>
    </message>
    <message>
        <source>The dragon leaves scales</source>
        <translation>Der Drache hinterlässt Schuppen</translation>
    </message>
    <message>
        <source>The dragon was not summoned: a summoned one leaves nothing in this game.</source>
        <translation>Der Drache wurde nicht beschworen: Ein beschworener hinterlässt in diesem Spiel nichts.</translation>
    </message>
    <message>
        <source>The drain backs up, with a ring the first time</source>
        <translation>Der Abfluss staut zurück, beim ersten Mal mit einem Ring</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <translation>Der Dungeon</translation>
    </message>
    <message>
        <source>The dungeon level is then the deepest that you have reached</source>
        <translation>Als Ebene gilt dann die tiefste, die du erreicht hast</translation>
    </message>
    <message>
        <source>The earlier hero is saved as %1.</source>
        <translation>Der frühere Held ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The enchantment is not known, and is taken to be +0, for: %1.</source>
        <translation>Die Verzauberung ist unbekannt und wird als +0 angenommen bei: %1.</translation>
    </message>
    <message>
        <source>The exact fractions are too long to work out, so each chance is rounded, by at most %1.</source>
        <translation>Die exakten Brüche sind zu lang zum Ausrechnen, daher ist jede Chance gerundet, um höchstens %1.</translation>
    </message>
    <message>
        <source>The exact odds would take too long.</source>
        <translation>Die exakten Chancen zu berechnen würde zu lange dauern.</translation>
    </message>
    <message>
        <source>The explosion does up to %1 damage</source>
        <translation>Die Explosion verursacht bis zu %1 Schaden</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>Der Kampf</translation>
    </message>
    <message>
        <source>The figures are the same as in %1.</source>
        <translation>Die Zahlen sind dieselben wie in %1.</translation>
    </message>
    <message>
        <source>The fireball goes far enough</source>
        <translation>Der Feuerball fliegt weit genug</translation>
    </message>
    <message>
        <source>The first bite of a lizard or an acidic corpse stops stoning</source>
        <translation>Der erste Bissen einer Eidechse oder eines ätzenden Kadavers stoppt die Versteinerung</translation>
    </message>
    <message>
        <source>The force acts</source>
        <translation>Die Kraft wirkt</translation>
    </message>
    <message>
        <source>The force acts only on stairs within Gehennom</source>
        <translation>Die Kraft wirkt nur auf Treppen innerhalb von Gehennom</translation>
    </message>
    <message>
        <source>The force never acts within three levels of the Sanctum</source>
        <translation>Bis zu drei Ebenen vom Sanktum entfernt wirkt die Kraft nie</translation>
    </message>
    <message>
        <source>The form expires, or you ask for this one in a second, controlled polymorph</source>
        <translation>Die Gestalt läuft ab, oder du wählst diese in einer zweiten, kontrollierten Verwandlung</translation>
    </message>
    <message>
        <source>The form is one of your own race</source>
        <translation>Die Gestalt gehört zu deinem eigenen Volk</translation>
    </message>
    <message>
        <source>The fountain dries up</source>
        <translation>Der Brunnen versiegt</translation>
    </message>
    <message>
        <source>The fountain has not yet given a gem or coins.</source>
        <translation>Der Brunnen hat noch keinen Edelstein und keine Münzen hergegeben.</translation>
    </message>
    <message>
        <source>The full moon adds 1 to Luck</source>
        <translation>Der Vollmond erhöht das Glück um 1</translation>
    </message>
    <message>
        <source>The full moon&apos;s Luck ends with it</source>
        <translation>Das Glück des Vollmonds endet mit ihm</translation>
    </message>
    <message>
        <source>The further blasts</source>
        <translation>Die weiteren Stöße</translation>
    </message>
    <message>
        <source>The game gives a mundane item in place of this one</source>
        <translation>Das Spiel gibt stattdessen einen gewöhnlichen Gegenstand</translation>
    </message>
    <message>
        <source>The game has made no artifact but those that you carry.</source>
        <translation>Das Spiel hat keine Artefakte erzeugt außer denen, die du trägst.</translation>
    </message>
    <message>
        <source>The game has no such level</source>
        <translation>Das Spiel hat keine solche Ebene</translation>
    </message>
    <message>
        <source>The game is now %1.</source>
        <translation>Das Spiel ist jetzt %1.</translation>
    </message>
    <message>
        <source>The game keeps a holiday: %1</source>
        <translation>Das Spiel begeht einen Feiertag: %1</translation>
    </message>
    <message>
        <source>The game lists what a corpse conveys, but eating it may give none of that, and may not be safe.</source>
        <translation>Das Spiel führt auf, was eine Leiche verleiht, aber sie zu essen bringt vielleicht nichts davon und kann gefährlich sein.</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so Farlook cannot weigh these.</source>
        <translation>Das Spiel erzeugt keinen solchen Gegenstand zufällig, daher kann Farlook diese nicht gewichten.</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so the kinds that fit count as equally likely.</source>
        <translation>Das Spiel erzeugt keinen solchen Gegenstand zufällig, daher gelten die passenden Arten als gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>The game shows ~ as ^. You can walk over it, and a boulder pushed onto it rolls on by itself.</source>
        <translation>Das Spiel zeigt ~ als ^. Du kannst darübergehen, und ein daraufgeschobener Felsbrocken rollt von selbst weiter.</translation>
    </message>
    <message>
        <source>The game was started or restored on that date, since it looks at the calendar only then.</source>
        <translation>Das Spiel wurde an diesem Tag begonnen oder geladen, denn nur dann schaut es auf den Kalender.</translation>
    </message>
    <message>
        <source>The game&apos;s moon is full on %1</source>
        <translation>Am %1 ist im Spiel Vollmond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is new on %1</source>
        <translation>Am %1 ist im Spiel Neumond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not full on %1</source>
        <translation>Am %1 ist im Spiel kein Vollmond</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not new on %1</source>
        <translation>Am %1 ist im Spiel kein Neumond</translation>
    </message>
    <message>
        <source>The game&apos;s moon, and Fridays the 13th</source>
        <translation>Der Mond des Spiels und Freitag, der 13.</translation>
    </message>
    <message>
        <source>The gas has no effect on you</source>
        <translation>Das Gas wirkt nicht auf dich</translation>
    </message>
    <message>
        <source>The gas lingers as a cloud</source>
        <translation>Das Gas bleibt als Wolke hängen</translation>
    </message>
    <message>
        <source>The god abhors your undead form</source>
        <translation>Der Gott verabscheut deine untote Gestalt</translation>
    </message>
    <message>
        <source>The god&apos;s wrath, on a die of %1 sides</source>
        <translation>Der Zorn des Gottes, auf einem Würfel mit %1 Seiten</translation>
    </message>
    <message>
        <source>The grease keeps the water off, but washes away</source>
        <translation>Das Fett hält das Wasser ab, wird aber abgewaschen</translation>
    </message>
    <message>
        <source>The grease protects it, and wears off</source>
        <translation>Das Fett schützt es und nutzt sich ab</translation>
    </message>
    <message>
        <source>The grease washes off</source>
        <translation>Das Fett wird abgewaschen</translation>
    </message>
    <message>
        <source>The grease wears off</source>
        <translation>Das Fett reibt sich ab</translation>
    </message>
    <message>
        <source>The hallucination shows only while you are without what resists it.</source>
        <translation>Die Halluzination zeigt sich nur, solange dir fehlt, was ihr widersteht.</translation>
    </message>
    <message>
        <source>The heat of the lava</source>
        <translation>Die Hitze der Lava</translation>
    </message>
    <message>
        <source>The hiss petrifies</source>
        <translation>Das Zischen versteinert</translation>
    </message>
    <message>
        <source>The hit point that it regains every 20 turns is left out.</source>
        <translation>Der Trefferpunkt, den es alle 20 Züge zurückgewinnt, ist nicht mitgerechnet.</translation>
    </message>
    <message>
        <source>The hit points are your form&apos;s. Your own body gains its usual share as well.</source>
        <translation>Die Trefferpunkte sind die deiner Gestalt. Dein eigener Körper bekommt zusätzlich seinen üblichen Anteil.</translation>
    </message>
    <message>
        <source>The ice melts to moat.</source>
        <translation>Das Eis schmilzt zu einem Wassergraben.</translation>
    </message>
    <message>
        <source>The ice melts to pool.</source>
        <translation>Das Eis schmilzt zu einem Teich.</translation>
    </message>
    <message>
        <source>The iron ball falls on your head</source>
        <translation>Die Eisenkugel fällt dir auf den Kopf</translation>
    </message>
    <message>
        <source>The item has at least one charge.</source>
        <translation>Der Gegenstand hat mindestens eine Ladung.</translation>
    </message>
    <message>
        <source>The item is light and alone on its square, with land all around.</source>
        <translation>Der Gegenstand ist leicht und liegt allein auf seinem Feld, ringsum ist Land.</translation>
    </message>
    <message>
        <source>The item is worth %1</source>
        <translation>Der Gegenstand ist %1 wert</translation>
    </message>
    <message>
        <source>The item lies alone and is hit once. In a pile each item fares the same, but a golem is likelier and uses up others.</source>
        <translation>Der Gegenstand liegt allein und wird einmal getroffen. In einem Haufen ergeht es jedem Gegenstand ebenso, aber ein Golem ist wahrscheinlicher und verbraucht andere.</translation>
    </message>
    <message>
        <source>The item on the sink resists</source>
        <translation>Der Gegenstand auf dem Spülbecken widersteht</translation>
    </message>
    <message>
        <source>The item resists</source>
        <translation>Der Gegenstand widersteht</translation>
    </message>
    <message>
        <source>The item rusts</source>
        <translation>Der Gegenstand rostet</translation>
    </message>
    <message>
        <source>The item shudders</source>
        <translation>Der Gegenstand erzittert</translation>
    </message>
    <message>
        <source>The item was made at random, and has not been blessed, cursed or changed since.</source>
        <translation>Der Gegenstand wurde zufällig erzeugt und seither weder gesegnet noch verflucht oder verändert.</translation>
    </message>
    <message>
        <source>The joust</source>
        <translation>Der Lanzenstoß</translation>
    </message>
    <message>
        <source>The keys assume that no monster is in the way. Watch each step, and stop if one fails.</source>
        <translation>Die Tasten setzen voraus, dass kein Monster im Weg ist. Beobachte jeden Schritt und hör auf, wenn einer misslingt.</translation>
    </message>
    <message>
        <source>The kick has an effect</source>
        <translation>Der Tritt hat eine Wirkung</translation>
    </message>
    <message>
        <source>The kind of lycanthropy</source>
        <translation>Die Art der Lykanthropie</translation>
    </message>
    <message>
        <source>The knock</source>
        <translation>Der Stoß</translation>
    </message>
    <message>
        <source>The lamp still holds its djinni, which has room to appear.</source>
        <translation>In der Lampe steckt noch ihr Dschinn, und er hat Platz zu erscheinen.</translation>
    </message>
    <message>
        <source>The last key leads into the locked door of the zoo. Be ready before you open it.</source>
        <translation>Die letzte Taste führt in die verschlossene Tür des Zoos. Sei bereit, bevor du sie öffnest.</translation>
    </message>
    <message>
        <source>The last prayer succeeded, and came before turn 100,000.</source>
        <translation>Das letzte Gebet war erfolgreich und lag vor Zug 100.000.</translation>
    </message>
    <message>
        <source>The last prayer succeeded.</source>
        <translation>Das letzte Gebet war erfolgreich.</translation>
    </message>
    <message>
        <source>The last prayer, or the start if you have never prayed</source>
        <translation>Das letzte Gebet oder der Spielbeginn, falls du nie gebetet hast</translation>
    </message>
    <message>
        <source>The last sitting ended on the day that it began.</source>
        <translation>Die letzte Sitzung endete an dem Tag, an dem sie begann.</translation>
    </message>
    <message>
        <source>The least is for %1.</source>
        <translation>Der niedrigste Wert gilt für: %1.</translation>
    </message>
    <message>
        <source>The level allows mapping, and teleporting unless your branch or your notes say otherwise.</source>
        <translation>Die Ebene erlaubt Kartieren, und auch Teleportation, sofern dein Zweig oder deine Notizen nichts anderes sagen.</translation>
    </message>
    <message>
        <source>The level allows teleporting unless the place or your branch forbids it. You are punished or lame, and know a spell, only if your text shows it.</source>
        <translation>Die Ebene erlaubt Teleportation, sofern der Ort oder dein Zweig sie nicht verbietet. Bestraft, lahm oder eines Zaubers kundig bist du nur, wenn dein Text es zeigt.</translation>
    </message>
    <message>
        <source>The level counts as depth %1</source>
        <translation>Die Ebene zählt als Tiefe %1</translation>
    </message>
    <message>
        <source>The level counts as depth %1, the most that it can in this branch.</source>
        <translation>Die Ebene zählt als Tiefe %1, das Höchste, was in diesem Zweig möglich ist.</translation>
    </message>
    <message>
        <source>The level counts as depth %1. With the Amulet, give the deepest level reached as the depth.</source>
        <translation>Die Ebene zählt als Tiefe %1. Mit dem Amulett gib als Tiefe die tiefste erreichte Ebene an.</translation>
    </message>
    <message>
        <source>The level forbids teleporting</source>
        <translation>Die Ebene verbietet Teleportation</translation>
    </message>
    <message>
        <source>The level that you come to</source>
        <translation>Die Ebene, auf die du kommst</translation>
    </message>
    <message>
        <source>The life that you drain</source>
        <translation>Das Leben, das du entziehst</translation>
    </message>
    <message>
        <source>The light sears it</source>
        <translation>Das Licht versengt es</translation>
    </message>
    <message>
        <source>The lightning</source>
        <translation>Der Blitz</translation>
    </message>
    <message>
        <source>The luck items carried keep bad Luck from timing out</source>
        <translation>Die mitgeführten Glücksbringer verhindern, dass Pech abklingt</translation>
    </message>
    <message>
        <source>The luck items carried keep good Luck from timing out</source>
        <translation>Die mitgeführten Glücksbringer verhindern, dass Glück abklingt</translation>
    </message>
    <message>
        <source>The machine that runs the game shows the same time as this one: %1.</source>
        <translation>Der Rechner, auf dem das Spiel läuft, zeigt dieselbe Zeit wie dieser: %1.</translation>
    </message>
    <message>
        <source>The magic reaches the bag through any sacks</source>
        <translation>Die Magie erreicht den Beutel durch alle Säcke hindurch</translation>
    </message>
    <message>
        <source>The magic works</source>
        <translation>Die Magie wirkt</translation>
    </message>
    <message>
        <source>The marker runs out</source>
        <translation>Der Marker geht aus</translation>
    </message>
    <message>
        <source>The meal adds %1 to your nutrition, and at %2 you choke</source>
        <translation>Die Mahlzeit erhöht deinen Nährwert um %1, und bei %2 erstickst du</translation>
    </message>
    <message>
        <source>The milky potion holds a ghost</source>
        <translation>Im milchigen Trank steckt ein Geist</translation>
    </message>
    <message>
        <source>The miss wakes it</source>
        <translation>Der Fehlschlag weckt es</translation>
    </message>
    <message>
        <source>The missile</source>
        <translation>Das Geschoss</translation>
    </message>
    <message>
        <source>The mixture explodes</source>
        <translation>Die Mischung explodiert</translation>
    </message>
    <message>
        <source>The moat flows in</source>
        <translation>Der Wassergraben fließt hinein</translation>
    </message>
    <message>
        <source>The monster is awake and able to move.</source>
        <translation>Das Monster ist wach und kann sich bewegen.</translation>
    </message>
    <message>
        <source>The monster is hostile, awake, unhurt, in its own shape and in a clear straight line, and has no items.</source>
        <translation>Das Monster ist feindselig, wach, unverletzt, in eigener Gestalt und in freier gerader Linie, und es hat keine Gegenstände.</translation>
    </message>
    <message>
        <source>The monster is hostile, unhurt, in its own shape and in a clear straight line, and has no items.</source>
        <translation>Das Monster ist feindselig, unverletzt, in eigener Gestalt und in freier gerader Linie, und es hat keine Gegenstände.</translation>
    </message>
    <message>
        <source>The monster is hostile, unhurt, in its own shape, on dry floor, and has no items. Armor that it wears is its armor class here.</source>
        <translation>Das Monster ist feindselig, unverletzt, in eigener Gestalt und auf trockenem Boden, und es hat keine Gegenstände. Rüstung, die es trägt, steckt hier in seiner Rüstungsklasse.</translation>
    </message>
    <message>
        <source>The monster is of level %1; it would resist more often at a higher one.</source>
        <translation>Das Monster hat Stufe %1; auf einer höheren würde es öfter widerstehen.</translation>
    </message>
    <message>
        <source>The monster is within range of thrown food.</source>
        <translation>Das Monster ist in Reichweite von geworfenem Futter.</translation>
    </message>
    <message>
        <source>The monster resists</source>
        <translation>Das Monster widersteht</translation>
    </message>
    <message>
        <source>The monster&apos;s first attack that does ordinary damage hits, without a weapon.</source>
        <translation>Der erste Angriff des Monsters mit gewöhnlichem Schaden trifft, ohne Waffe.</translation>
    </message>
    <message>
        <source>The monster&apos;s hit points</source>
        <translation>Die Trefferpunkte des Monsters</translation>
    </message>
    <message>
        <source>The moon and Friday the 13th are fixed when a game is started or restored, and hold until the next restore. Night and midnight are read from the clock all the time. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>Mond und Freitag, der 13., werden beim Starten oder Laden eines Spiels festgelegt und gelten bis zum nächsten Laden. Nacht und Mitternacht werden laufend von der Uhr abgelesen. Der Mond des Spiels ist nicht der am Himmel.</translation>
    </message>
    <message>
        <source>The moon and the hour are still as your attributes screen told them.</source>
        <translation>Mond und Uhrzeit sind noch so, wie deine Attributanzeige sie genannt hat.</translation>
    </message>
    <message>
        <source>The moon does not hinder taming by magic</source>
        <translation>Der Mond behindert magisches Zähmen nicht</translation>
    </message>
    <message>
        <source>The more water is left round the pit, the likelier it floods, with you in it.</source>
        <translation>Je mehr Wasser um die Grube bleibt, desto eher läuft sie voll, mit dir darin.</translation>
    </message>
    <message>
        <source>The most levels that it may send you down</source>
        <translation>Wie viele Ebenen sie dich höchstens hinabschickt</translation>
    </message>
    <message>
        <source>The name stands for more than one thing in the game.</source>
        <translation>Der Name steht im Spiel für mehr als eine Sache.</translation>
    </message>
    <message>
        <source>The new form fits the armor</source>
        <translation>Die neue Gestalt passt in die Rüstung</translation>
    </message>
    <message>
        <source>The new kind, which is tried three times to be as magical as the old</source>
        <translation>Die neue Art, bei der dreimal versucht wird, sie so magisch wie die alte zu machen</translation>
    </message>
    <message>
        <source>The number of items dropped is left out: for this pack it takes too much work.</source>
        <translation>Die Zahl der fallen gelassenen Gegenstände fehlt: Für dieses Inventar ist sie zu aufwendig zu berechnen.</translation>
    </message>
    <message>
        <source>The nurse cures that by the end of the meal</source>
        <translation>Die nurse heilt das bis zum Ende der Mahlzeit</translation>
    </message>
    <message>
        <source>The odds are for each boulder.</source>
        <translation>Die Chance gilt je Felsbrocken.</translation>
    </message>
    <message>
        <source>The odds are for each try.</source>
        <translation>Die Chance gilt je Versuch.</translation>
    </message>
    <message>
        <source>The odds end where your amulet saves you; if you then fight on, it can kill you for good.</source>
        <translation>Die Chancen enden dort, wo dein Amulett dich rettet; kämpfst du dann weiter, kann es dich endgültig töten.</translation>
    </message>
    <message>
        <source>The odds of drinking, reading or wearing it</source>
        <translation>Die Chancen beim Trinken, Lesen oder Tragen</translation>
    </message>
    <message>
        <source>The offering is worth %1</source>
        <translation>Das Opfer ist %1 wert</translation>
    </message>
    <message>
        <source>The oilskin cloak keeps the body armor dry</source>
        <translation>Der oilskin cloak hält die Körperrüstung trocken</translation>
    </message>
    <message>
        <source>The order weighs death, lasting harm and damage against your hit points. A chance in a reason is for one round, breath or spell.</source>
        <translation>Die Reihenfolge gewichtet Tod, bleibende Folgen und den Schaden im Verhältnis zu deinen Trefferpunkten. Eine Chance in einer Begründung gilt für eine Runde, einen Odemstoß oder einen Zauber.</translation>
    </message>
    <message>
        <source>The page may mean another game or version.</source>
        <translation>Die Seite meint vielleicht ein anderes Spiel oder eine andere Version.</translation>
    </message>
    <message>
        <source>The poison is deadly</source>
        <translation>Das Gift ist tödlich</translation>
    </message>
    <message>
        <source>The poison takes effect</source>
        <translation>Das Gift wirkt</translation>
    </message>
    <message>
        <source>The poison&apos;s damage</source>
        <translation>Der Schaden des Gifts</translation>
    </message>
    <message>
        <source>The pools flow in</source>
        <translation>Die Teiche fließen hinein</translation>
    </message>
    <message>
        <source>The position may still be solvable.</source>
        <translation>Die Stellung ist vielleicht noch lösbar.</translation>
    </message>
    <message>
        <source>The potion resists polymorph</source>
        <translation>Der Trank widersteht der Verwandlung</translation>
    </message>
    <message>
        <source>The potion shatters</source>
        <translation>Der Trank zerbricht</translation>
    </message>
    <message>
        <source>The potions counted are those that you dip; with a horn or an amethyst, the one that you dip it into.</source>
        <translation>Gezählt werden die Tränke, die du eintauchst; bei einem Horn oder Amethyst der, in den du es tauchst.</translation>
    </message>
    <message>
        <source>The present enchantment allows a die of %1</source>
        <translation>Die jetzige Verzauberung ergibt die Würfelgröße %1</translation>
    </message>
    <message>
        <source>The present hero has changes that are not saved. Discard them?</source>
        <translation>Der aktuelle Held hat ungespeicherte Änderungen. Verwerfen?</translation>
    </message>
    <message>
        <source>The price is for the whole stack.</source>
        <translation>Der Preis gilt für den ganzen Stapel.</translation>
    </message>
    <message>
        <source>The priest is peaceful, awake and in an intact temple, and no gremlin has stolen your protection.</source>
        <translation>Der Priester ist friedlich, wach und in einem unversehrten Tempel, und kein gremlin hat deinen Schutz gestohlen.</translation>
    </message>
    <message>
        <source>The priest&apos;s rate for each experience level</source>
        <translation>Der Satz des Priesters je Erfahrungsstufe</translation>
    </message>
    <message>
        <source>The quest leader has been killed</source>
        <translation>Der Quest-Anführer wurde getötet</translation>
    </message>
    <message>
        <source>The random object that the wish starts from</source>
        <translation>Der zufällige Gegenstand, von dem der Wunsch ausgeht</translation>
    </message>
    <message>
        <source>The random potion</source>
        <translation>Der zufällige Trank</translation>
    </message>
    <message>
        <source>The ray goes far enough</source>
        <translation>Der Strahl reicht weit genug</translation>
    </message>
    <message>
        <source>The ray hits</source>
        <translation>Der Strahl trifft</translation>
    </message>
    <message>
        <source>The ray passes you once. What comes back from a wall is left out, and can hit you again.</source>
        <translation>Der Strahl passiert dich einmal. Was von einer Wand zurückkommt, bleibt außen vor und kann dich erneut treffen.</translation>
    </message>
    <message>
        <source>The ray&apos;s damage</source>
        <translation>Der Schaden des Strahls</translation>
    </message>
    <message>
        <source>The ray&apos;s range</source>
        <translation>Die Reichweite des Strahls</translation>
    </message>
    <message>
        <source>The recipe gives its better result</source>
        <translation>Das Rezept liefert sein besseres Ergebnis</translation>
    </message>
    <message>
        <source>The report lists what you still need to check yourself.</source>
        <translation>Der Bericht nennt, was du noch selbst prüfen musst.</translation>
    </message>
    <message>
        <source>The rest is too long to show; the odds count all of it.</source>
        <translation>Der Rest ist zu lang für die Anzeige; die Chancen berücksichtigen alles.</translation>
    </message>
    <message>
        <source>The ring explodes: 1 in 7 for each plus, and always at -5 or lower</source>
        <translation>Der Ring explodiert: 1 von 7 je Pluspunkt, und immer bei -5 oder weniger</translation>
    </message>
    <message>
        <source>The rings that you have identified are not silver. If one is, say on which hand.</source>
        <translation>Die Ringe, die du identifiziert hast, sind nicht aus Silber. Falls doch einer, gib an, an welcher Hand.</translation>
    </message>
    <message>
        <source>The row also names %1, and the figure may be about that.</source>
        <translation>Die Zeile nennt auch %1, und die Zahl könnte sich darauf beziehen.</translation>
    </message>
    <message>
        <source>The row has more cells than the table has headings.</source>
        <translation>Die Zeile hat mehr Zellen, als die Tabelle Überschriften hat.</translation>
    </message>
    <message>
        <source>The row no longer belongs in this table.</source>
        <translation>Die Zeile gehört nicht mehr in diese Tabelle.</translation>
    </message>
    <message>
        <source>The rule for each kind agrees with counts from the real game.</source>
        <translation>Die Regel für jede Art stimmt mit Zählungen aus dem echten Spiel überein.</translation>
    </message>
    <message>
        <source>The sacrifice that gave a hopeful feeling took next to nothing off the timeout.</source>
        <translation>Das Opfer, das ein hoffnungsvolles Gefühl gab, hat die Sperre so gut wie nicht verkürzt.</translation>
    </message>
    <message>
        <source>The scales meld onto the suit, which is uncursed and gains no enchantment</source>
        <translation>Die Schuppen verschmelzen mit der Rüstung, die entflucht wird und keine Verzauberung gewinnt</translation>
    </message>
    <message>
        <source>The scales refuse to meld onto this artifact, and nothing changes</source>
        <translation>Die Schuppen verschmelzen nicht mit diesem Artefakt, und nichts ändert sich</translation>
    </message>
    <message>
        <source>The scroll cannot pick it while your %1 covers it, and goes to another piece.</source>
        <translation>Die Schriftrolle kann es nicht wählen, solange %1 es bedeckt, und wirkt auf ein anderes Teil.</translation>
    </message>
    <message>
        <source>The scroll changes its kind and leaves its enchantment</source>
        <translation>Die Schriftrolle ändert die Art und lässt die Verzauberung, wie sie ist</translation>
    </message>
    <message>
        <source>The scroll does nothing to you or your things.</source>
        <translation>Die Schriftrolle tut dir und deinen Sachen nichts.</translation>
    </message>
    <message>
        <source>The scroll frees your hand of what is no weapon</source>
        <translation>Die Schriftrolle befreit deine Hand von dem, was keine Waffe ist</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are theirs.</source>
        <translation>Die Schriftrolle wirkt auf die Schuppen, und die Ergebnisse gelten für diese.</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are those of the suit under them.</source>
        <translation>Die Schriftrolle wirkt auf die Schuppen, und die Ergebnisse gelten für die Rüstung darunter.</translation>
    </message>
    <message>
        <source>The scroll identifies only itself</source>
        <translation>Die Schriftrolle identifiziert nur sich selbst</translation>
    </message>
    <message>
        <source>The scroll is unidentified</source>
        <translation>Die Schriftrolle ist nicht identifiziert</translation>
    </message>
    <message>
        <source>The scroll picks among all that you wear; to take the rest off first, give alone=yes.</source>
        <translation>Die Schriftrolle wählt unter allem, was du anhast; um den Rest vorher abzulegen, gib alone=yes an.</translation>
    </message>
    <message>
        <source>The shaft goes on</source>
        <translation>Der Schacht geht weiter</translation>
    </message>
    <message>
        <source>The shape that you shift to may burst or shed this armor.</source>
        <translation>Die Gestalt, in die du wechselst, kann diese Rüstung sprengen oder abwerfen.</translation>
    </message>
    <message>
        <source>The shock charges the ring</source>
        <translation>Der Stromschlag lädt den Ring auf</translation>
    </message>
    <message>
        <source>The shop deals in the item, has not been robbed and has the cash.</source>
        <translation>Der Laden handelt mit dem Gegenstand, wurde nicht ausgeraubt und hat genug Geld.</translation>
    </message>
    <message>
        <source>The shopkeeper is angry</source>
        <translation>Der Händler ist wütend</translation>
    </message>
    <message>
        <source>The silver sears it</source>
        <translation>Das Silber versengt es</translation>
    </message>
    <message>
        <source>The silver sears you</source>
        <translation>Das Silber versengt dich</translation>
    </message>
    <message>
        <source>The sink has given nothing yet.</source>
        <translation>Das Spülbecken hat noch nichts hergegeben.</translation>
    </message>
    <message>
        <source>The size of the stack</source>
        <translation>Die Größe des Stapels</translation>
    </message>
    <message>
        <source>The smoky potion holds a djinni</source>
        <translation>Im rauchigen Trank steckt ein Dschinn</translation>
    </message>
    <message>
        <source>The span is the square over the moat</source>
        <translation>Die Brücke ist das Feld über dem Wassergraben</translation>
    </message>
    <message>
        <source>The species dies out at %1 births</source>
        <translation>Die Art stirbt nach %1 Geburten aus</translation>
    </message>
    <message>
        <source>The spell is cast</source>
        <translation>Der Zauber gelingt</translation>
    </message>
    <message>
        <source>The spell may fail.</source>
        <translation>Der Zauber kann misslingen.</translation>
    </message>
    <message>
        <source>The spell that it chooses</source>
        <translation>Der Zauber, den es wählt</translation>
    </message>
    <message>
        <source>The spikes are poisoned</source>
        <translation>Die Spitzen sind vergiftet</translation>
    </message>
    <message>
        <source>The square is not at the edge of the map, and the level&apos;s own objects are left out.</source>
        <translation>Das Feld liegt nicht am Kartenrand, und die eigenen Gegenstände der Ebene bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The square&apos;s real type: Medusa&apos;s sea and Juiblex&apos;s swamp are moat</source>
        <translation>Der tatsächliche Typ des Feldes: Medusas Meer und Juiblex&apos; Sumpf sind Wassergraben</translation>
    </message>
    <message>
        <source>The stack fuses into one</source>
        <translation>Der Stapel verschmilzt zu einem Stück</translation>
    </message>
    <message>
        <source>The stack is struck</source>
        <translation>Der Stapel wird getroffen</translation>
    </message>
    <message>
        <source>The stealing claw hits; the gremlin&apos;s other attacks are left out.</source>
        <translation>Die stehlende Klaue trifft; die anderen Angriffe des Gremlins bleiben außer Acht.</translation>
    </message>
    <message>
        <source>The steed is tame, saddled, next to you, not trapped, and of a kind that can be ridden.</source>
        <translation>Das Reittier ist zahm, gesattelt, neben dir, in keiner Falle und von einer Art, die sich reiten lässt.</translation>
    </message>
    <message>
        <source>The stones turn back into half as many rocks</source>
        <translation>Die Steine werden wieder zu halb so vielen rocks</translation>
    </message>
    <message>
        <source>The strength of the flame</source>
        <translation>Die Stärke der Flamme</translation>
    </message>
    <message>
        <source>The strength of the ray</source>
        <translation>Die Stärke des Strahls</translation>
    </message>
    <message>
        <source>The strength of the shock</source>
        <translation>Die Stärke des Stromschlags</translation>
    </message>
    <message>
        <source>The sword loses a point of enchantment</source>
        <translation>Das Schwert verliert einen Punkt Verzauberung</translation>
    </message>
    <message>
        <source>The thaw is due by then</source>
        <translation>Das Tauen ist bis dahin fällig</translation>
    </message>
    <message>
        <source>The throne cannot vanish once you have left it</source>
        <translation>Der Thron kann nicht verschwinden, wenn du ihn verlassen hast</translation>
    </message>
    <message>
        <source>The throne gives out</source>
        <translation>Der Thron erschöpft sich</translation>
    </message>
    <message>
        <source>The throne has an effect</source>
        <translation>Der Thron hat eine Wirkung</translation>
    </message>
    <message>
        <source>The throne is fresh, has no container on it, and stands in an open room of the main dungeon.</source>
        <translation>Der Thron ist unberührt, trägt keinen Behälter und steht in einem offenen Raum des Hauptdungeons.</translation>
    </message>
    <message>
        <source>The throne vanishes</source>
        <translation>Der Thron verschwindet</translation>
    </message>
    <message>
        <source>The time is in the zone that the game&apos;s timezone option sets.</source>
        <translation>Die Zeit gilt in der Zone, die die Option timezone des Spiels festlegt.</translation>
    </message>
    <message>
        <source>The timeout falls by 1 each turn</source>
        <translation>Die Sperre sinkt je Zug um 1</translation>
    </message>
    <message>
        <source>The timeout has run down that far</source>
        <translation>Die Sperre ist so weit abgelaufen</translation>
    </message>
    <message>
        <source>The timeout starts at %1</source>
        <translation>Die Sperre beginnt bei %1</translation>
    </message>
    <message>
        <source>The touch hits; the bite is left out.</source>
        <translation>Die Berührung trifft; der Biss bleibt außer Acht.</translation>
    </message>
    <message>
        <source>The touch of death works</source>
        <translation>Die Todesberührung wirkt</translation>
    </message>
    <message>
        <source>The trap does nothing to you.</source>
        <translation>Die Falle tut dir nichts.</translation>
    </message>
    <message>
        <source>The trap explodes</source>
        <translation>Die Falle explodiert</translation>
    </message>
    <message>
        <source>The trap has run out</source>
        <translation>Die Falle ist leer geschossen</translation>
    </message>
    <message>
        <source>The trap polymorphs your iron footwear in place of you</source>
        <translation>Die Falle verwandelt statt deiner dein eisernes Schuhwerk</translation>
    </message>
    <message>
        <source>The turn counter starts at 1; later in a game the first step can come sooner.</source>
        <translation>Der Zugzähler beginnt bei 1; später in einer Partie kann der erste Schritt früher kommen.</translation>
    </message>
    <message>
        <source>The unicorn is awake, able to move, in line and in range.</source>
        <translation>Das Einhorn ist wach, kann sich bewegen und steht in Linie und Reichweite.</translation>
    </message>
    <message>
        <source>The unicorn is of your alignment</source>
        <translation>Das Einhorn hat deine Gesinnung</translation>
    </message>
    <message>
        <source>The unknown kind or curse status makes no difference for: %1.</source>
        <translation>Die unbekannte Art oder der unbekannte Fluchstatus ändert nichts bei: %1.</translation>
    </message>
    <message>
        <source>The version tag says %1. Change it when you have checked the prose.</source>
        <translation>Der Versionsvermerk nennt %1. Ändere ihn, wenn du den Fließtext geprüft hast.</translation>
    </message>
    <message>
        <source>The victim is alone on the two squares. A monster carries nothing.</source>
        <translation>Das Opfer ist auf den beiden Feldern allein. Ein Monster trägt nichts bei sich.</translation>
    </message>
    <message>
        <source>The visions enlighten you</source>
        <translation>Die Visionen erleuchten dich</translation>
    </message>
    <message>
        <source>The volley</source>
        <translation>Die Salve</translation>
    </message>
    <message>
        <source>The volley ends</source>
        <translation>Die Salve endet</translation>
    </message>
    <message>
        <source>The wand explodes: earlier rechargings, cubed, in 343</source>
        <translation>Der Zauberstab explodiert: frühere Aufladungen hoch drei, von 343</translation>
    </message>
    <message>
        <source>The wand gives a charge</source>
        <translation>Der Zauberstab gibt eine Ladung her</translation>
    </message>
    <message>
        <source>The wand hits you</source>
        <translation>Der Zauberstab trifft dich</translation>
    </message>
    <message>
        <source>The wand turns to dust before you can write</source>
        <translation>Der Zauberstab zerfällt zu Staub, bevor du schreiben kannst</translation>
    </message>
    <message>
        <source>The water makes you multiply</source>
        <translation>Das Wasser lässt dich dich vermehren</translation>
    </message>
    <message>
        <source>The water puts it out and does no more</source>
        <translation>Das Wasser löscht es, mehr nicht</translation>
    </message>
    <message>
        <source>The way to the stairs starts out locked. Open each door before you type on.</source>
        <translation>Der Weg zur Treppe ist anfangs verschlossen. Öffne jede Tür, bevor du weitertippst.</translation>
    </message>
    <message>
        <source>The weapon&apos;s damage</source>
        <translation>Der Schaden der Waffe</translation>
    </message>
    <message>
        <source>The whip holds the item</source>
        <translation>Die Peitsche hält den Gegenstand</translation>
    </message>
    <message>
        <source>The wish works: 2 in the number of artifacts, this one included</source>
        <translation>Der Wunsch gelingt: 2 geteilt durch die Zahl der Artefakte, dieses mitgezählt</translation>
    </message>
    <message>
        <source>The word is judged as you finish it. What else a wand does is left out.</source>
        <translation>Das Wort wird beurteilt, sobald du es fertig hast. Was ein Zauberstab sonst bewirkt, bleibt außen vor.</translation>
    </message>
    <message>
        <source>The wording is the editor&apos;s own. Farlook would write %1.</source>
        <translation>Der Wortlaut stammt vom Autor. Farlook würde %1 schreiben.</translation>
    </message>
    <message>
        <source>The zap</source>
        <translation>Der Einsatz des Zauberstabs oder Zaubers</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Then change a field, or the game, to compare.</source>
        <translation>Ändere dann ein Feld oder das Spiel, um zu vergleichen.</translation>
    </message>
    <message>
        <source>There are %1 layouts, and each has a chance of %2.</source>
        <translation>Es gibt %1 Grundrisse, jeder mit einer Chance von %2.</translation>
    </message>
    <message>
        <source>There are no odds for trying it: %1.</source>
        <translation>Fürs Ausprobieren lassen sich keine Chancen angeben: %1.</translation>
    </message>
    <message>
        <source>There are two</source>
        <translation>Es sind zwei</translation>
    </message>
    <message>
        <source>There is no answer until the marked field is corrected.</source>
        <translation>Es gibt erst eine Antwort, wenn das markierte Feld korrigiert ist.</translation>
    </message>
    <message>
        <source>There is no chance that %1.</source>
        <translation>Ausgeschlossen ist: %1.</translation>
    </message>
    <message>
        <source>There is no free land to crawl to</source>
        <translation>Es gibt kein freies Land, auf das du kriechen kannst</translation>
    </message>
    <message>
        <source>There is nothing to copy here yet.</source>
        <translation>Hier gibt es noch nichts zu kopieren.</translation>
    </message>
    <message>
        <source>There is open floor behind you. Recoiling into a wall or a boulder does up to %1 damage.</source>
        <translation>Hinter dir ist freier Boden. Ein Rückstoß gegen eine Wand oder einen Felsbrocken verursacht bis zu %1 Schaden.</translation>
    </message>
    <message>
        <source>There is room around you, and the species is not genocided.</source>
        <translation>Um dich herum ist Platz, und die Art ist nicht ausgerottet.</translation>
    </message>
    <message>
        <source>There is room for all that come, and no species is genocided or extinct.</source>
        <translation>Für alle, die kommen, ist Platz, und keine Art ist ausgerottet oder ausgestorben.</translation>
    </message>
    <message>
        <source>There may be several</source>
        <translation>Es können mehrere sein</translation>
    </message>
    <message>
        <source>These are similar, but have meanings of their own:</source>
        <translation>Diese sind ähnlich, haben aber eine eigene Bedeutung:</translation>
    </message>
    <message>
        <source>These are the %1 that are most stale. The JSON report has every finding.</source>
        <translation>Dies sind die %1 am stärksten veralteten. Der JSON-Bericht enthält jeden Befund.</translation>
    </message>
    <message>
        <source>These odds are for a hero with Luck 0, no gear and no resistances. Open a question to set your own.</source>
        <translation>Diese Chancen gelten für einen Helden mit Glück 0, ohne Ausrüstung und ohne Resistenzen. Öffne eine Frage, um eigene Werte anzugeben.</translation>
    </message>
    <message>
        <source>These odds are your hero&apos;s. Open a question to see what they suppose.</source>
        <translation>Diese Chancen gelten für deinen Helden. Öffne eine Frage, um zu sehen, was sie voraussetzen.</translation>
    </message>
    <message>
        <source>They are acid blobs</source>
        <translation>Es sind acid blobs</translation>
    </message>
    <message>
        <source>Things identified, with 0 for all</source>
        <translation>Identifizierte Dinge, 0 steht für alle</translation>
    </message>
    <message>
        <source>Things identified: %1.</source>
        <translation>Identifizierte Dinge: %1.</translation>
    </message>
    <message>
        <source>Things identified: at least %1. Chance of your whole pack: %2.</source>
        <translation>Identifizierte Dinge: mindestens %1. Chance auf dein ganzes Inventar: %2.</translation>
    </message>
    <message>
        <source>Things in your pack may burst and hurt you, so these are the worst odds; at best, your chance of a deadly wound is %1.</source>
        <translation>Dinge in deinem Gepäck können platzen und dich verletzen, daher sind dies die schlechtesten Aussichten; bestenfalls beträgt die Wahrscheinlichkeit einer tödlichen Wunde %1.</translation>
    </message>
    <message>
        <source>This appearance is shuffled in each play. It may be any of these:</source>
        <translation>Dieses Aussehen wird in jeder Partie neu verteilt. In Frage kommen:</translation>
    </message>
    <message>
        <source>This artifact resists a cursed scroll</source>
        <translation>Dieses Artefakt widersteht einer verfluchten Schriftrolle</translation>
    </message>
    <message>
        <source>This artifact stays as it is instead</source>
        <translation>Dieses Artefakt bleibt stattdessen, wie es ist</translation>
    </message>
    <message>
        <source>This does not show whether it is cursed.</source>
        <translation>Das zeigt nicht, ob es verflucht ist.</translation>
    </message>
    <message>
        <source>This dragon leaves no scales</source>
        <translation>Dieser Drache hinterlässt keine Schuppen</translation>
    </message>
    <message>
        <source>This flesh turns you to stone at once</source>
        <translation>Dieses Fleisch versteinert dich sofort</translation>
    </message>
    <message>
        <source>This form cannot pick things up</source>
        <translation>Diese Gestalt kann nichts aufheben</translation>
    </message>
    <message>
        <source>This form is at home in lava</source>
        <translation>Diese Gestalt ist in Lava zu Hause</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>This game has no such level.</source>
        <translation>Dieses Spiel hat keine solche Ebene.</translation>
    </message>
    <message>
        <source>This game reads the calendar and the clock all the time, so Luck can change in mid-game. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>Dieses Spiel liest Kalender und Uhr laufend ab, daher kann sich das Glück mitten in der Partie ändern. Der Mond des Spiels ist nicht der am Himmel.</translation>
    </message>
    <message>
        <source>This happens only %1.</source>
        <translation>Das passiert nur %1.</translation>
    </message>
    <message>
        <source>This is a level of Sokoban, but the solver cannot read it: %1.</source>
        <translation>Das ist eine Sokoban-Ebene, aber der Löser kann sie nicht lesen: %1.</translation>
    </message>
    <message>
        <source>This is about a game that Farlook cannot check it against: %1.</source>
        <translation>Hier geht es um ein Spiel, gegen das Farlook nicht prüfen kann: %1.</translation>
    </message>
    <message>
        <source>This is an example, and not the answer for your hero.</source>
        <translation>Dies ist ein Beispiel und nicht die Antwort für deinen Helden.</translation>
    </message>
    <message>
        <source>This is for a corpse that has only just died.</source>
        <translation>Das gilt für eine ganz frische Leiche.</translation>
    </message>
    <message>
        <source>This is for your hero, with all that she has. Letters stand for her items.</source>
        <translation>Das gilt für deinen Helden mit allem, was er hat. Buchstaben stehen für seine Gegenstände.</translation>
    </message>
    <message>
        <source>This is for your hero, with what you set here: %1. Reset takes that back.</source>
        <translation>Das gilt für deinen Helden, mit dem, was du hier eingestellt hast: %1. „Zurücksetzen“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>This is not a table of items or monsters that Farlook recognises.</source>
        <translation>Farlook erkennt dies nicht als Tabelle von Gegenständen oder Monstern.</translation>
    </message>
    <message>
        <source>This is not known in %1.</source>
        <translation>Das ist in %1 nicht bekannt.</translation>
    </message>
    <message>
        <source>This is the state at the end of the step. A hero who stays stuck in lava dies.</source>
        <translation>Dies ist der Stand am Ende des Schritts. Wer in der Lava stecken bleibt, stirbt.</translation>
    </message>
    <message>
        <source>This level can be mapped.</source>
        <translation>Diese Ebene lässt sich kartieren.</translation>
    </message>
    <message>
        <source>This level can be solved without cheating.</source>
        <translation>Diese Ebene ist ohne Schummeln lösbar.</translation>
    </message>
    <message>
        <source>This material cannot be erodeproofed</source>
        <translation>Dieses Material lässt sich nicht erosionsfest machen</translation>
    </message>
    <message>
        <source>This message is not known in %1.</source>
        <translation>Diese Meldung ist in %1 nicht bekannt.</translation>
    </message>
    <message>
        <source>This name may mean</source>
        <translation>Dieser Name kann bedeuten</translation>
    </message>
    <message>
        <source>This object costs a third more in every shop, until identified</source>
        <translation>Dieses Exemplar kostet in jedem Laden ein Drittel mehr, bis es identifiziert ist</translation>
    </message>
    <message>
        <source>This one offer is a quarter less</source>
        <translation>Dieses eine Angebot ist ein Viertel niedriger</translation>
    </message>
    <message>
        <source>This page cannot be read: %1</source>
        <translation>Diese Seite ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>This piece is safe down to -%1</source>
        <translation>Dieses Teil ist bis hinab zu -%1 sicher</translation>
    </message>
    <message>
        <source>This piece is safe up to +%1</source>
        <translation>Dieses Teil ist bis +%1 sicher</translation>
    </message>
    <message>
        <source>This plane has a ceiling, as the Plane of Earth does.</source>
        <translation>Diese Elementarebene hat eine Decke, wie die der Erde.</translation>
    </message>
    <message>
        <source>This plane has no ceiling to hit</source>
        <translation>Diese Elementarebene hat keine Decke, an die du stoßen könntest</translation>
    </message>
    <message>
        <source>This position can be solved without cheating.</source>
        <translation>Diese Stellung ist ohne Schummeln lösbar.</translation>
    </message>
    <message>
        <source>This position can no longer be solved without cheating.</source>
        <translation>Diese Stellung ist ohne Schummeln nicht mehr lösbar.</translation>
    </message>
    <message>
        <source>This question</source>
        <translation>Diese Frage</translation>
    </message>
    <message>
        <source>This rub brings the djinni</source>
        <translation>Dieses Reiben ruft den Dschinn</translation>
    </message>
    <message>
        <source>This scroll takes at least %1 charges</source>
        <translation>Diese Schriftrolle kostet mindestens %1 Ladungen</translation>
    </message>
    <message>
        <source>This search finds it</source>
        <translation>Diese Suche findet es</translation>
    </message>
    <message>
        <source>This shopkeeper offers a quarter less for everything unidentified</source>
        <translation>Dieser Händler bietet für alles nicht Identifizierte ein Viertel weniger</translation>
    </message>
    <message>
        <source>This supposes what Farlook was not told: %1.</source>
        <translation>Mangels Angabe nimmt Farlook an: %1.</translation>
    </message>
    <message>
        <source>This takes no enchantment</source>
        <translation>Das nimmt keine Verzauberung an</translation>
    </message>
    <message>
        <source>This text comes from %1, but the answers are for %2.</source>
        <translation>Dieser Text stammt aus %1, aber die Antworten gelten für %2.</translation>
    </message>
    <message>
        <source>This time, %1.</source>
        <translation>Diesmal: %1.</translation>
    </message>
    <message>
        <source>This venom always works</source>
        <translation>Dieses Gift wirkt immer</translation>
    </message>
    <message>
        <source>This water does not stay frozen</source>
        <translation>Dieses Wasser bleibt nicht gefroren</translation>
    </message>
    <message>
        <source>This water has no surface to stay above</source>
        <translation>Dieses Wasser hat keine Oberfläche, über der man bleiben könnte</translation>
    </message>
    <message>
        <source>Though confused, you get the level that you ask for</source>
        <translation>Trotz Verwirrung kommst du auf die gewünschte Ebene</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Bedrohungen</translation>
    </message>
    <message>
        <source>Threats, the most dangerous to you first</source>
        <translation>Bedrohungen, die für dich gefährlichste zuerst</translation>
    </message>
    <message>
        <source>Throw your iron ball across</source>
        <translation>Deine Eisenkugel hinüberwerfen</translation>
    </message>
    <message>
        <source>Thrown food makes it peaceful at least</source>
        <translation>Geworfenes Futter macht es zumindest friedlich</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Donnerstag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Verbleibende Zeit</translation>
    </message>
    <message>
        <source>Time of night</source>
        <translation>Nachtzeit</translation>
    </message>
    <message>
        <source>Time zone of the game&apos;s machine</source>
        <translation>Zeitzone des Spielrechners</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Times read or polymorphed</source>
        <translation>Wie oft gelesen oder verwandelt</translation>
    </message>
    <message>
        <source>Times recharged, if it does not show them</source>
        <translation>Bisherige Aufladungen, falls er sie nicht zeigt</translation>
    </message>
    <message>
        <source>Times that it has been recharged before: %1.</source>
        <translation>Bisherige Aufladungen: %1.</translation>
    </message>
    <message>
        <source>Times that this priest was refused or stinted</source>
        <translation>Wie oft dieser Priester abgewiesen oder knapp gehalten wurde</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>To cross, with the chance that it works</source>
        <translation>Zum Überqueren, mit Erfolgschance</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trefferbonus</translation>
    </message>
    <message>
        <source>To retrieve an item, with the chance that it works</source>
        <translation>Zum Bergen eines Gegenstands, mit Erfolgschance</translation>
    </message>
    <message>
        <source>To-hit die</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Allgemeines</translation>
    </message>
    <message>
        <source>Touching the corpse without gloves turns you to stone.</source>
        <translation>Berührst du die Leiche ohne Handschuhe, versteinerst du.</translation>
    </message>
    <message>
        <source>Tourist surcharge</source>
        <translation>Touristenaufschlag</translation>
    </message>
    <message>
        <source>Tourists and dunces pay a third more</source>
        <translation>Touristen und Dummköpfe zahlen ein Drittel mehr</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Wesenszüge</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Notlage</translation>
    </message>
    <message>
        <source>Troubles</source>
        <translation>Leiden</translation>
    </message>
    <message>
        <source>True in</source>
        <translation>Richtig in</translation>
    </message>
    <message>
        <source>Try an unknown item</source>
        <translation>Unbekannten Gegenstand ausprobieren</translation>
    </message>
    <message>
        <source>Try it with other settings</source>
        <translation>Mit anderen Einstellungen ausprobieren</translation>
    </message>
    <message>
        <source>Trying fountains, thrones and sinks</source>
        <translation>Brunnen, Throne und Spülbecken ausprobieren</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Dienstag</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Turn of the last prayer</source>
        <translation>Zug des letzten Gebets</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Turns asleep</source>
        <translation>Züge im Schlaf</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <translation>Züge höchstens</translation>
    </message>
    <message>
        <source>Turns beyond 100</source>
        <translation>Züge über 100 hinaus</translation>
    </message>
    <message>
        <source>Turns for which two curses together stun you</source>
        <translation>Züge, die zwei Flüche zusammen dich benommen machen</translation>
    </message>
    <message>
        <source>Turns frozen</source>
        <translation>Züge in Erstarrung</translation>
    </message>
    <message>
        <source>Turns of blindness</source>
        <translation>Züge der Blindheit</translation>
    </message>
    <message>
        <source>Turns of confusion</source>
        <translation>Züge der Verwirrung</translation>
    </message>
    <message>
        <source>Turns of light afterwards: %1.</source>
        <translation>Züge mit Licht danach: %1.</translation>
    </message>
    <message>
        <source>Turns of light afterwards: at least %1.</source>
        <translation>Züge mit Licht danach: mindestens %1.</translation>
    </message>
    <message>
        <source>Turns of light left before the scroll: %1.</source>
        <translation>Verbleibende Züge mit Licht vor der Schriftrolle: %1.</translation>
    </message>
    <message>
        <source>Turns of light left in a lamp</source>
        <translation>Verbleibende Züge mit Licht in einer Lampe</translation>
    </message>
    <message>
        <source>Turns of paralysis</source>
        <translation>Züge der Lähmung</translation>
    </message>
    <message>
        <source>Turns of study, with lenses</source>
        <translation>Züge des Studiums, mit lenses</translation>
    </message>
    <message>
        <source>Turns since it died</source>
        <translation>Züge seit dem Tod</translation>
    </message>
    <message>
        <source>Turns since the freezing</source>
        <translation>Züge seit dem Einfrieren</translation>
    </message>
    <message>
        <source>Turns that it lasts</source>
        <translation>Züge, die es anhält</translation>
    </message>
    <message>
        <source>Turns that it takes, on average: %1. Chance that the lock gives: %2.</source>
        <translation>Züge, die es im Mittel dauert: %1. Chance, dass das Schloss nachgibt: %2.</translation>
    </message>
    <message>
        <source>Turns that you are helpless</source>
        <translation>Züge, die du hilflos bist</translation>
    </message>
    <message>
        <source>Turns that you have to live</source>
        <translation>Züge, die du noch zu leben hast</translation>
    </message>
    <message>
        <source>Turns to kill</source>
        <translation>Züge bis zum Sieg</translation>
    </message>
    <message>
        <source>Turns until the pet is hungry</source>
        <translation>Züge, bis das Haustier hungrig ist</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Type to fill in or correct what was read.</source>
        <translation>Tippe, um das Gelesene zu ergänzen oder zu korrigieren.</translation>
    </message>
    <message>
        <source>Typed here, all of it counts as your own</source>
        <translation>Hier eingegeben, zählt es ganz als dein eigenes</translation>
    </message>
    <message>
        <source>Unchanging holds the change back</source>
        <translation>Unveränderlichkeit hält die Verwandlung zurück</translation>
    </message>
    <message>
        <source>Unchanging prevents any polymorph</source>
        <translation>Unveränderlichkeit verhindert jede Verwandlung</translation>
    </message>
    <message>
        <source>Unchanging protects you</source>
        <translation>Unveränderlichkeit schützt dich</translation>
    </message>
    <message>
        <source>Uncursed</source>
        <translation>Nicht verflucht</translation>
    </message>
    <message>
        <source>Uncursed %1, blessed %2, cursed %3.</source>
        <translation>Nicht verflucht %1, gesegnet %2, verflucht %3.</translation>
    </message>
    <message>
        <source>Uncursed scroll</source>
        <translation>Nicht verfluchte Schriftrolle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>Unknown items were tried one at a time, so what only two of them do together is missed.</source>
        <translation>Unbekannte Gegenstände wurden einzeln durchprobiert; was nur zwei von ihnen zusammen bewirken, fehlt daher.</translation>
    </message>
    <message>
        <source>Unless it is cured soon, %1 kills you.</source>
        <translation>Ohne baldige Heilung tötet dich dies: %1.</translation>
    </message>
    <message>
        <source>Unless the scroll is blessed, a boulder falls on you too.</source>
        <translation>Ist die Schriftrolle nicht gesegnet, fällt auch auf dich ein Felsbrocken.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unsupported: Farlook does not know this for that game.</source>
        <translation>Nicht unterstützt: Für dieses Spiel weiß Farlook das nicht.</translation>
    </message>
    <message>
        <source>Up to %1 are always granted</source>
        <translation>Bis zu %1 werden immer gewährt</translation>
    </message>
    <message>
        <source>Up to six tries to find an attribute that can rise</source>
        <translation>Bis zu sechs Versuche, ein Attribut zu finden, das steigen kann</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Benutze %1.</translation>
    </message>
    <message>
        <source>Valley of the Dead</source>
        <translation>Tal der Toten</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Varies from game to game: %1.</source>
        <translation>Ändert sich von Spiel zu Spiel: %1.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Venoms</source>
        <translation>Gifte</translation>
    </message>
    <message>
        <source>Version differences</source>
        <translation>Versionsunterschiede</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower</source>
        <translation>Vlads Turm</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower has 3 floors</source>
        <translation>Vlads Turm hat 3 Stockwerke</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, bottom</source>
        <translation>Vlads Turm, unten</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, middle</source>
        <translation>Vlads Turm, Mitte</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, top</source>
        <translation>Vlads Turm, oben</translation>
    </message>
    <message>
        <source>Vlad&apos;s throne has effects of its own, which Farlook does not know</source>
        <translation>Vlads Thron hat eigene Wirkungen, die Farlook nicht kennt</translation>
    </message>
    <message>
        <source>Walk on it</source>
        <translation>Darüber gehen</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>Zauberstäbe</translation>
    </message>
    <message>
        <source>Wands and horns work, and spells are cast successfully, below Skilled.</source>
        <translation>Zauberstäbe und Hörner funktionieren, und Zauber gelingen, mit einer Fertigkeit unter Skilled.</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Watch a tmux pane or a ttyrec</source>
        <translation>Einen tmux-Bereich oder ein ttyrec beobachten</translation>
    </message>
    <message>
        <source>Watching the clock</source>
        <translation>Die Zeit im Blick</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water blanks writing</source>
        <translation>Wasser löscht Schrift aus</translation>
    </message>
    <message>
        <source>Water cannot harm this item</source>
        <translation>Wasser kann diesem Gegenstand nicht schaden</translation>
    </message>
    <message>
        <source>Water dilutes a potion</source>
        <translation>Wasser verdünnt einen Trank</translation>
    </message>
    <message>
        <source>Water, lava and ice on the special levels</source>
        <translation>Wasser, Lava und Eis auf den Spezialebenen</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ways across</source>
        <translation>Wege hinüber</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Weapons against the %1</source>
        <translation>Waffen gegen %1</translation>
    </message>
    <message>
        <source>Weapons of silver do extra damage to it.</source>
        <translation>Silberne Waffen fügen ihm zusätzlichen Schaden zu.</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Web site</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Mittwoch</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Weight does not matter on the Plane of Water</source>
        <translation>Auf der Elementarebene des Wassers spielt Gewicht keine Rolle</translation>
    </message>
    <message>
        <source>Were-creature&apos;s shape</source>
        <translation>Gestalt des Werwesens</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>What a high bonus takes from the ring</source>
        <translation>Was ein hoher Bonus dem Ring abzieht</translation>
    </message>
    <message>
        <source>What a random form does to your armor</source>
        <translation>Was eine zufällige Gestalt mit deiner Rüstung macht</translation>
    </message>
    <message>
        <source>What a shop&apos;s price gives away</source>
        <translation>Was der Ladenpreis verrät</translation>
    </message>
    <message>
        <source>What are you told on walking into a graveyard?</source>
        <translation>Welche Meldung kommt, wenn du einen Friedhof betrittst?</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into deep water?</source>
        <translation>Was wird aus einem Helden, der in tiefes Wasser tritt?</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into lava?</source>
        <translation>Was wird aus einem Helden, der in Lava tritt?</translation>
    </message>
    <message>
        <source>What becomes of the stack</source>
        <translation>Was aus dem Stapel wird</translation>
    </message>
    <message>
        <source>What becomes of you</source>
        <translation>Was aus dir wird</translation>
    </message>
    <message>
        <source>What befalls you asleep or in a cloud of gas is left out, and so are the vapors of any boiled potion but sickness and healing.</source>
        <translation>Was dir im Schlaf oder in einer Gaswolke zustößt, bleibt außen vor, ebenso die Dämpfe verkochter Tränke außer denen der Krankheit und der Heilung.</translation>
    </message>
    <message>
        <source>What befalls your steed is left out. If it dies, you land beside the trap, unhurt.</source>
        <translation>Was deinem Reittier zustößt, bleibt außen vor. Stirbt es, landest du unverletzt neben der Falle.</translation>
    </message>
    <message>
        <source>What bursts in your pack is counted at its worst, as if it never ran out.</source>
        <translation>Was in deinem Gepäck platzt, wird im schlimmsten Fall gezählt, als ginge es nie aus.</translation>
    </message>
    <message>
        <source>What can it be at this price?</source>
        <translation>Was kann es zu diesem Preis sein?</translation>
    </message>
    <message>
        <source>What can this monster do to you in one round?</source>
        <translation>Was kann dir dieses Monster in einer Runde antun?</translation>
    </message>
    <message>
        <source>What cannot be dropped in time weighs %1</source>
        <translation>Was sich nicht rechtzeitig abwerfen lässt, wiegt %1</translation>
    </message>
    <message>
        <source>What cannot erode is not made erodeproof</source>
        <translation>Was nicht erodieren kann, wird nicht erosionsfest gemacht</translation>
    </message>
    <message>
        <source>What changed between two games</source>
        <translation>Was sich zwischen zwei Spielen geändert hat</translation>
    </message>
    <message>
        <source>What changed from %1 to %2</source>
        <translation>Was sich von %1 zu %2 geändert hat</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>Was sich in %1 geändert hat</translation>
    </message>
    <message>
        <source>What comes of looting a throne while confused and carrying gold?</source>
        <translation>Was passiert, wenn ich verwirrt und mit Gold einen Thron plündere?</translation>
    </message>
    <message>
        <source>What comes of rubbing a magic lamp?</source>
        <translation>Was passiert, wenn ich eine magic lamp reibe?</translation>
    </message>
    <message>
        <source>What comes of wearing each kind was read from the game&apos;s source, and not checked against play.</source>
        <translation>Was das Tragen jeder Art bewirkt, wurde dem Quelltext des Spiels entnommen und nicht im Spiel überprüft.</translation>
    </message>
    <message>
        <source>What do I find if I dig up a grave?</source>
        <translation>Was finde ich, wenn ich ein Grab aushebe?</translation>
    </message>
    <message>
        <source>What do I gain by eating this ring or amulet?</source>
        <translation>Was bringt es mir, diesen Ring oder dieses Amulett zu essen?</translation>
    </message>
    <message>
        <source>What do I get from kicking a sink?</source>
        <translation>Was bringt es, gegen ein Spülbecken zu treten?</translation>
    </message>
    <message>
        <source>What do I get from kicking a tree?</source>
        <translation>Was bekomme ich, wenn ich gegen einen Baum trete?</translation>
    </message>
    <message>
        <source>What do I get if I dip this into that potion?</source>
        <translation>Was bekomme ich, wenn ich dies in jenen Trank tauche?</translation>
    </message>
    <message>
        <source>What do I really get if I wish for this?</source>
        <translation>Was bekomme ich wirklich, wenn ich mir das wünsche?</translation>
    </message>
    <message>
        <source>What does a dragon leave when it dies?</source>
        <translation>Was hinterlässt ein Drache, wenn er stirbt?</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this ring?</source>
        <translation>Was macht eine scroll of charging mit diesem Ring?</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this tool?</source>
        <translation>Was macht eine scroll of charging mit diesem Werkzeug?</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this wand?</source>
        <translation>Was macht eine scroll of charging mit diesem Zauberstab?</translation>
    </message>
    <message>
        <source>What does a sea monster&apos;s wrap attack do when it lands?</source>
        <translation>Was bewirkt der Umschlingungsangriff eines Seeungeheuers, wenn er trifft?</translation>
    </message>
    <message>
        <source>What does a shopkeeper ask for this item, or offer for it?</source>
        <translation>Was verlangt oder bietet ein Händler für diesen Gegenstand?</translation>
    </message>
    <message>
        <source>What does fire or cold leave of a square?</source>
        <translation>Was machen Feuer oder Kälte aus einem Feld?</translation>
    </message>
    <message>
        <source>What does not stack comes singly</source>
        <translation>Was sich nicht stapelt, kommt einzeln</translation>
    </message>
    <message>
        <source>What does one dunking do to one item the hero has?</source>
        <translation>Was macht einmaliges Eintauchen mit einem Gegenstand des Helden?</translation>
    </message>
    <message>
        <source>What does one throw or volley do to that monster?</source>
        <translation>Was richtet ein Wurf oder eine Salve bei diesem Monster an?</translation>
    </message>
    <message>
        <source>What does the calendar do to a game started or restored at this time?</source>
        <translation>Was macht der Kalender mit einem Spiel, das zu dieser Zeit begonnen oder geladen wird?</translation>
    </message>
    <message>
        <source>What each unknown item may be (F4)</source>
        <translation>Was jeder unbekannte Gegenstand sein kann (F4)</translation>
    </message>
    <message>
        <source>What finds you while you are helpless is left out, and so is life in a new form.</source>
        <translation>Was dich findet, während du hilflos bist, bleibt außen vor, ebenso das Leben in einer neuen Gestalt.</translation>
    </message>
    <message>
        <source>What goes wrong: a harder book has more ways</source>
        <translation>Was schiefgeht: Ein schwereres Buch hat mehr Möglichkeiten</translation>
    </message>
    <message>
        <source>What happens if I drink this potion?</source>
        <translation>Was passiert, wenn ich diesen Trank trinke?</translation>
    </message>
    <message>
        <source>What happens if I open a trapped chest or large box?</source>
        <translation>Was passiert, wenn ich eine Truhe oder große Kiste mit Falle öffne?</translation>
    </message>
    <message>
        <source>What happens if I read this scroll?</source>
        <translation>Was passiert, wenn ich diese Schriftrolle lese?</translation>
    </message>
    <message>
        <source>What happens if I step on this trap?</source>
        <translation>Was passiert, wenn ich in diese Falle trete?</translation>
    </message>
    <message>
        <source>What happens to me and my body armor if I polymorph without control?</source>
        <translation>Was passiert mit mir und meiner Körperrüstung, wenn ich mich unkontrolliert verwandle?</translation>
    </message>
    <message>
        <source>What happens to my armor if I read enchant armor?</source>
        <translation>Was passiert mit meiner Rüstung, wenn ich enchant armor lese?</translation>
    </message>
    <message>
        <source>What happens to my wielded weapon if I read enchant weapon?</source>
        <translation>Was passiert mit meiner geführten Waffe, wenn ich enchant weapon lese?</translation>
    </message>
    <message>
        <source>What happens when I dip this in a fountain, and what are my chances of Excalibur?</source>
        <translation>Was passiert, wenn ich das in einen Brunnen tauche, und wie stehen meine Chancen auf Excalibur?</translation>
    </message>
    <message>
        <source>What happens when I drink from a fountain?</source>
        <translation>Was passiert, wenn ich aus einem Brunnen trinke?</translation>
    </message>
    <message>
        <source>What happens when I drink from a sink?</source>
        <translation>Was passiert, wenn ich aus einem Spülbecken trinke?</translation>
    </message>
    <message>
        <source>What happens when I sit on a throne?</source>
        <translation>Was passiert, wenn ich mich auf einen Thron setze?</translation>
    </message>
    <message>
        <source>What holds you has not swallowed you.</source>
        <translation>Was dich festhält, hat dich nicht verschluckt.</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn …</translation>
    </message>
    <message>
        <source>What in your pack saves you (F2)</source>
        <translation>Was in deinem Inventar dich rettet (F2)</translation>
    </message>
    <message>
        <source>What is a random item here likely to be?</source>
        <translation>Was ist ein zufälliger Gegenstand hier wahrscheinlich?</translation>
    </message>
    <message>
        <source>What is base Luck after some turns in which nothing else changes it?</source>
        <translation>Wie hoch ist das Basisglück nach einigen Zügen, in denen es sonst nichts ändert?</translation>
    </message>
    <message>
        <source>What is drawn as %1 is always replaced.</source>
        <translation>Was als %1 gezeichnet ist, wird immer ersetzt.</translation>
    </message>
    <message>
        <source>What is fixed</source>
        <translation>Was behoben wird</translation>
    </message>
    <message>
        <source>What is hidden</source>
        <translation>Was verborgen ist</translation>
    </message>
    <message>
        <source>What is in %1 is not listed, and so not counted.</source>
        <translation>Der Inhalt von %1 ist nicht aufgeführt und zählt daher nicht mit.</translation>
    </message>
    <message>
        <source>What is locked</source>
        <translation>Was verschlossen ist</translation>
    </message>
    <message>
        <source>What is my chance of casting this spell?</source>
        <translation>Mit welcher Chance gelingt mir dieser Zauber?</translation>
    </message>
    <message>
        <source>What is not known is taken to be ordinary: a skill basic, a weapon uncursed and +0.</source>
        <translation>Was nicht bekannt ist, gilt als gewöhnlich: Grundkenntnisse in einer Fertigkeit, eine Waffe nicht verflucht und +0.</translation>
    </message>
    <message>
        <source>What is not shown as rustproof is taken to rust. Grease comes off in half of all dunkings.</source>
        <translation>Was nicht als rostfest angezeigt wird, gilt als rostanfällig. Fett geht bei jedem zweiten Eintauchen ab.</translation>
    </message>
    <message>
        <source>What is restored</source>
        <translation>Was wiederhergestellt wird</translation>
    </message>
    <message>
        <source>What it breathes</source>
        <translation>Sein Odem</translation>
    </message>
    <message>
        <source>What it does to your armor</source>
        <translation>Was es deiner Rüstung antut</translation>
    </message>
    <message>
        <source>What it does to your things</source>
        <translation>Was es deinen Sachen antut</translation>
    </message>
    <message>
        <source>What it gains is rounded up</source>
        <translation>Der Gewinn wird aufgerundet</translation>
    </message>
    <message>
        <source>What it goes for</source>
        <translation>Worauf es aus ist</translation>
    </message>
    <message>
        <source>What it is, among the random items that look so</source>
        <translation>Was es ist, unter den zufälligen Gegenständen, die so aussehen</translation>
    </message>
    <message>
        <source>What it may be at that price, and the chances if it is</source>
        <translation>Was es zu diesem Preis sein kann, und die Chancen in dem Fall</translation>
    </message>
    <message>
        <source>What it may be, and the chances if it is</source>
        <translation>Was es sein kann, und die Chancen in dem Fall</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Was er nimmt</translation>
    </message>
    <message>
        <source>What its touch does</source>
        <translation>Was seine Berührung bewirkt</translation>
    </message>
    <message>
        <source>What its vapor does</source>
        <translation>Was sein Dampf bewirkt</translation>
    </message>
    <message>
        <source>What lies in it</source>
        <translation>Was darin liegt</translation>
    </message>
    <message>
        <source>What lies under it</source>
        <translation>Was darunter liegt</translation>
    </message>
    <message>
        <source>What may happen, whatever it is</source>
        <translation>Was passieren kann, egal was es ist</translation>
    </message>
    <message>
        <source>What monsters do meanwhile is left out, and so are the vapors of any boiled potion but sickness and healing.</source>
        <translation>Was Monster inzwischen tun, bleibt außen vor, ebenso die Dämpfe verkochter Tränke außer denen der Krankheit und der Heilung.</translation>
    </message>
    <message>
        <source>What my status line shows</source>
        <translation>Was meine Statuszeile zeigt</translation>
    </message>
    <message>
        <source>What protects you</source>
        <translation>Was dich schützt</translation>
    </message>
    <message>
        <source>What sinks in a pool counts as left. A random extra object does not count.</source>
        <translation>Was in einem Teich versinkt, gilt als hinterlassen. Ein zufälliger Zusatzgegenstand zählt nicht.</translation>
    </message>
    <message>
        <source>What sound does a canine make when you chat to it?</source>
        <translation>Welchen Laut gibt ein Hundeartiger von sich, wenn du ihn ansprichst?</translation>
    </message>
    <message>
        <source>What the bees then do is another question.</source>
        <translation>Was die Bienen dann tun, ist eine andere Frage.</translation>
    </message>
    <message>
        <source>What the bridge does</source>
        <translation>Was die Brücke tut</translation>
    </message>
    <message>
        <source>What the corpse tries to give</source>
        <translation>Was die Leiche zu verleihen versucht</translation>
    </message>
    <message>
        <source>What the cursed horn does</source>
        <translation>Was das verfluchte Horn bewirkt</translation>
    </message>
    <message>
        <source>What the explosion does to you</source>
        <translation>Was die Explosion dir antut</translation>
    </message>
    <message>
        <source>What the flame does to you and your pack</source>
        <translation>Was die Flamme dir und deinem Inventar antut</translation>
    </message>
    <message>
        <source>What the magic does</source>
        <translation>Was die Magie bewirkt</translation>
    </message>
    <message>
        <source>What the monsters around you do next, and where you arrive, is not followed.</source>
        <translation>Was die Monster um dich herum danach tun und wo du ankommst, wird nicht verfolgt.</translation>
    </message>
    <message>
        <source>What the poison does</source>
        <translation>Was das Gift bewirkt</translation>
    </message>
    <message>
        <source>What the scroll does to it</source>
        <translation>Was die Schriftrolle damit macht</translation>
    </message>
    <message>
        <source>What the spell does</source>
        <translation>Was der Zauber bewirkt</translation>
    </message>
    <message>
        <source>What the trap is</source>
        <translation>Welche Falle es ist</translation>
    </message>
    <message>
        <source>What the trap leaves of you</source>
        <translation>Was die Falle von dir übrig lässt</translation>
    </message>
    <message>
        <source>What the water does</source>
        <translation>Was das Wasser bewirkt</translation>
    </message>
    <message>
        <source>What was frozen</source>
        <translation>Was eingefroren wurde</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>What was rolled</source>
        <translation>Was gewürfelt wurde</translation>
    </message>
    <message>
        <source>What will I see if I engrave with this wand?</source>
        <translation>Was sehe ich, wenn ich mit diesem Zauberstab graviere?</translation>
    </message>
    <message>
        <source>What will this breath, or this monster&apos;s wand, do to me?</source>
        <translation>Was wird mir dieser Odem oder der Zauberstab dieses Monsters antun?</translation>
    </message>
    <message>
        <source>What will this item become under a wand of polymorph?</source>
        <translation>Was wird aus diesem Gegenstand unter einem wand of polymorph?</translation>
    </message>
    <message>
        <source>What will this monster&apos;s spell do to you?</source>
        <translation>Was wird dir der Zauber dieses Monsters antun?</translation>
    </message>
    <message>
        <source>What would help most, in stacks saved on average</source>
        <translation>Was am meisten helfen würde, in durchschnittlich geretteten Stapeln</translation>
    </message>
    <message>
        <source>What you carry openly; your offer, if not given.</source>
        <translation>Was du offen bei dir trägst; ohne Angabe deine Spende.</translation>
    </message>
    <message>
        <source>What you digest during the meal, about a point a turn, is not counted.</source>
        <translation>Was du während der Mahlzeit verdaust, etwa ein Punkt pro Zug, zählt nicht mit.</translation>
    </message>
    <message>
        <source>What you dip</source>
        <translation>Was du eintauchst</translation>
    </message>
    <message>
        <source>What you kill yourself leaves its remains even on lava</source>
        <translation>Was du selbst tötest, hinterlässt seine Überreste sogar auf Lava</translation>
    </message>
    <message>
        <source>What you know of the gem</source>
        <translation>Was du über den Edelstein weißt</translation>
    </message>
    <message>
        <source>What you notice</source>
        <translation>Was du bemerkst</translation>
    </message>
    <message>
        <source>What you untrap</source>
        <translation>Was du entschärfst</translation>
    </message>
    <message>
        <source>What you write with</source>
        <translation>Womit du schreibst</translation>
    </message>
    <message>
        <source>What your containers hold, and is not listed, weighs too little to matter.</source>
        <translation>Was deine Behälter enthalten und nicht aufgeführt ist, wiegt zu wenig, um ins Gewicht zu fallen.</translation>
    </message>
    <message>
        <source>What your pack loses</source>
        <translation>Was dein Inventar verliert</translation>
    </message>
    <message>
        <source>What-if questions</source>
        <translation>Was-wäre-wenn-Fragen</translation>
    </message>
    <message>
        <source>Whatever it summons has not moved yet.</source>
        <translation>Was es beschwört, hat sich noch nicht bewegt.</translation>
    </message>
    <message>
        <source>When a form&apos;s hit points run out, you return to your own</source>
        <translation>Gehen einer Gestalt die Trefferpunkte aus, kehrst du in deine eigene zurück</translation>
    </message>
    <message>
        <source>When carried</source>
        <translation>Mitgeführt</translation>
    </message>
    <message>
        <source>When invoked</source>
        <translation>Angerufen</translation>
    </message>
    <message>
        <source>When wielded or worn</source>
        <translation>In der Hand oder angelegt</translation>
    </message>
    <message>
        <source>When you last prayed is not known, so the punishment is the heavier one, for praying too soon.</source>
        <translation>Wann du zuletzt gebetet hast, ist nicht bekannt, daher gilt die schwerere Strafe, die für zu frühes Beten.</translation>
    </message>
    <message>
        <source>Where a bursting item kills you, what was lost by then is counted from the end of your pack.</source>
        <translation>Tötet dich ein berstender Gegenstand, werden die Verluste bis dahin vom Ende deines Inventars her gezählt.</translation>
    </message>
    <message>
        <source>Where a fireball bursts or a potion lands</source>
        <translation>Wo ein Feuerball explodiert oder ein Trank landet</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>Wohin es fliegt</translation>
    </message>
    <message>
        <source>Where it strikes</source>
        <translation>Wo es trifft</translation>
    </message>
    <message>
        <source>Where the order of vapors matters, your pack burns from its end.</source>
        <translation>Wo die Reihenfolge der Dämpfe zählt, brennt dein Inventar vom Ende her.</translation>
    </message>
    <message>
        <source>Where the victim is</source>
        <translation>Wo das Opfer ist</translation>
    </message>
    <message>
        <source>Where the water hits</source>
        <translation>Wo das Wasser trifft</translation>
    </message>
    <message>
        <source>Where you are, Elbereth scares nothing.</source>
        <translation>Wo du bist, schreckt Elbereth nichts ab.</translation>
    </message>
    <message>
        <source>Where you put a blessed fire</source>
        <translation>Wohin du ein gesegnetes Feuer setzt</translation>
    </message>
    <message>
        <source>Whether prayer would help hangs on the turn, and on when you last prayed.</source>
        <translation>Ob ein Gebet helfen würde, hängt vom Zug ab und davon, wann du zuletzt gebetet hast.</translation>
    </message>
    <message>
        <source>Whether prayer would help hangs on when you last prayed.</source>
        <translation>Ob ein Gebet helfen würde, hängt davon ab, wann du zuletzt gebetet hast.</translation>
    </message>
    <message>
        <source>Whether you can safely pray is as enlightenment told you.</source>
        <translation>Ob du gefahrlos beten kannst, ist so, wie die Erleuchtung es dir sagte.</translation>
    </message>
    <message>
        <source>Which artifact</source>
        <translation>Welches Artefakt</translation>
    </message>
    <message>
        <source>Which effect</source>
        <translation>Welche Wirkung</translation>
    </message>
    <message>
        <source>Which monsters turn up here, and how often?</source>
        <translation>Welche Monster tauchen hier auf, und wie oft?</translation>
    </message>
    <message>
        <source>Which of its five effects it has</source>
        <translation>Welche seiner fünf Wirkungen eintritt</translation>
    </message>
    <message>
        <source>Which piece of armor</source>
        <translation>Welches Rüstungsteil</translation>
    </message>
    <message>
        <source>Which potion</source>
        <translation>Welcher Trank</translation>
    </message>
    <message>
        <source>Which ring</source>
        <translation>Welcher Ring</translation>
    </message>
    <message>
        <source>Which stacks are struck</source>
        <translation>Welche Stapel getroffen werden</translation>
    </message>
    <message>
        <source>While stunned or confused, you cannot turn it on yourself.</source>
        <translation>Benommen oder verwirrt kannst du das nicht auf dich selbst richten.</translation>
    </message>
    <message>
        <source>While stunned or confused, you may zap the wrong way.</source>
        <translation>Benommen oder verwirrt zielst du vielleicht in die falsche Richtung.</translation>
    </message>
    <message>
        <source>While you are confused, every spell fails.</source>
        <translation>Solange du verwirrt bist, misslingt jeder Zauber.</translation>
    </message>
    <message>
        <source>Whose breath it is</source>
        <translation>Wessen Odem es ist</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why, in %1</source>
        <translation>Warum, in %1</translation>
    </message>
    <message>
        <source>Why, in case %1</source>
        <translation>Warum, in Fall %1</translation>
    </message>
    <message>
        <source>Wielded</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Wielding</source>
        <translation>In der Hand</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Wiki audit</source>
        <translation>Wiki-Prüfung</translation>
    </message>
    <message>
        <source>Wiki markup</source>
        <translation>Wiki-Markup</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>Wikitext</translation>
    </message>
    <message>
        <source>Will I find and disarm this trap, or set it off?</source>
        <translation>Werde ich diese Falle finden und entschärfen, oder löse ich sie aus?</translation>
    </message>
    <message>
        <source>Will I get on my steed, or slip and be hurt?</source>
        <translation>Komme ich auf mein Reittier, oder rutsche ich ab und verletze mich?</translation>
    </message>
    <message>
        <source>Will I get this artifact if I wish for it?</source>
        <translation>Bekomme ich dieses Artefakt, wenn ich es mir wünsche?</translation>
    </message>
    <message>
        <source>Will I manage to write this scroll with a magic marker, and at what cost?</source>
        <translation>Gelingt mir diese Schriftrolle mit einem magic marker, und was kostet sie?</translation>
    </message>
    <message>
        <source>Will I slip on the ice?</source>
        <translation>Werde ich auf dem Eis ausrutschen?</translation>
    </message>
    <message>
        <source>Will I, or this monster, survive when the drawbridge moves or breaks?</source>
        <translation>Überlebe ich oder dieses Monster, wenn sich die Zugbrücke bewegt oder birst?</translation>
    </message>
    <message>
        <source>Will a sacrifice convert this altar to my god?</source>
        <translation>Bekehrt ein Opfer diesen Altar zu meinem Gott?</translation>
    </message>
    <message>
        <source>Will my Elbereth come out right?</source>
        <translation>Wird mein Elbereth gelingen?</translation>
    </message>
    <message>
        <source>Will my bag of holding explode if I put this in?</source>
        <translation>Explodiert mein bag of holding, wenn ich das hineinlege?</translation>
    </message>
    <message>
        <source>Will my unicorn horn cure me in time?</source>
        <translation>Heilt mich mein unicorn horn rechtzeitig?</translation>
    </message>
    <message>
        <source>Will searching find what is hidden next to me?</source>
        <translation>Finde ich durch Suchen, was neben mir verborgen ist?</translation>
    </message>
    <message>
        <source>Will this donation to a priest buy protection?</source>
        <translation>Bringt mir diese Spende an einen Priester Schutz?</translation>
    </message>
    <message>
        <source>Will this door open, or give way to a kick?</source>
        <translation>Geht diese Tür auf, oder gibt sie einem Tritt nach?</translation>
    </message>
    <message>
        <source>Will this sacrifice bring a gift, or Luck?</source>
        <translation>Bringt dieses Opfer ein Geschenk oder Glück?</translation>
    </message>
    <message>
        <source>Will this wand or spell work on that monster?</source>
        <translation>Wirkt dieser Zauberstab oder Zauber auf jenes Monster?</translation>
    </message>
    <message>
        <source>Will this wand work, or blow up, and can I wrest one more charge from it?</source>
        <translation>Wird dieser Zauberstab wirken oder explodieren, und kann ich ihm noch eine Ladung entringen?</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Der Sieg</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>Weisheit</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Wunsch</translation>
    </message>
    <message>
        <source>With Intelligence 3 a bite kills, and kills again if your life is saved</source>
        <translation>Bei Intelligenz 3 tötet ein Biss, und er tötet erneut, wenn dein Leben gerettet wird</translation>
    </message>
    <message>
        <source>With a chance of %1: %2</source>
        <translation>Mit einer Chance von %1: %2</translation>
    </message>
    <message>
        <source>With a chest on the level, the gold goes there and no monster comes</source>
        <translation>Steht eine Truhe auf der Ebene, wandert das Gold dorthin, und kein Monster kommt</translation>
    </message>
    <message>
        <source>With a magic key you find and disarm it without fail</source>
        <translation>Mit einem magischen Schlüssel findest und entschärfst du sie unfehlbar</translation>
    </message>
    <message>
        <source>With a negative alignment record, the other god takes your allegiance</source>
        <translation>Bei negativem Gesinnungswert macht dich der andere Gott zu seinem Anhänger</translation>
    </message>
    <message>
        <source>With a roll of</source>
        <translation>Mit einem Wurf von</translation>
    </message>
    <message>
        <source>With lycanthropy, do you turn into the beast within some turns?</source>
        <translation>Wirst du mit Lykanthropie binnen einiger Züge zum Tier?</translation>
    </message>
    <message>
        <source>With negative Luck, a plus above 2 becomes a minus</source>
        <translation>Bei negativem Glück wird ein Plus über 2 zum Minus</translation>
    </message>
    <message>
        <source>With negative Luck, any curse status asked for comes out cursed</source>
        <translation>Bei negativem Glück wird aus jedem gewünschten Fluchstatus „verflucht“</translation>
    </message>
    <message>
        <source>With negative Luck, erodeproofing is refused</source>
        <translation>Bei negativem Glück wird der Erosionsschutz verweigert</translation>
    </message>
    <message>
        <source>With negative Luck, poison is refused</source>
        <translation>Bei negativem Glück wird Gift verweigert</translation>
    </message>
    <message>
        <source>With no suit to meld onto, or read while confused, the scroll makes you a dragon</source>
        <translation>Ohne Rüstung zum Verschmelzen oder verwirrt gelesen, macht dich die Schriftrolle zum Drachen</translation>
    </message>
    <message>
        <source>With several tries, an event counts if it happens at least once.</source>
        <translation>Bei mehreren Versuchen zählt ein Ereignis, wenn es mindestens einmal eintritt.</translation>
    </message>
    <message>
        <source>With so much that can burn, the damage and the number of items lost are not worked out.</source>
        <translation>Bei so viel Brennbarem werden der Schaden und die Zahl der verlorenen Gegenstände nicht berechnet.</translation>
    </message>
    <message>
        <source>With the boots gone, nothing holds you up on the next square of lava.</source>
        <translation>Ohne die Stiefel trägt dich auf dem nächsten Lavafeld nichts mehr.</translation>
    </message>
    <message>
        <source>Within %1 uses, a turn each.</source>
        <translation>Binnen %1 Anwendungen zu je einem Zug.</translation>
    </message>
    <message>
        <source>Without a recipe, a diluted potion becomes water</source>
        <translation>Ohne Rezept wird ein verdünnter Trank zu Wasser</translation>
    </message>
    <message>
        <source>Without a shield or a suit, you are disintegrated</source>
        <translation>Ohne Schild oder Rüstung wirst du desintegriert</translation>
    </message>
    <message>
        <source>Without fire resistance each step costs 6d6; the odds are for the first.</source>
        <translation>Ohne Feuerresistenz kostet jeder Schritt 6d6; die Chance gilt für den ersten.</translation>
    </message>
    <message>
        <source>Without fire resistance, you have only this move. With it, you go under after 12 to 15.</source>
        <translation>Ohne Feuerresistenz bleibt dir nur diese Aktion. Mit ihr versinkst du nach 12 bis 15.</translation>
    </message>
    <message>
        <source>Without rest, no wound heals but on a throne, which restores at most %1 hit points.</source>
        <translation>Ohne Rast heilt keine Wunde, außer auf einem Thron, der höchstens %1 Trefferpunkte wiederherstellt.</translation>
    </message>
    <message>
        <source>Without rest, wounds add up. That is worked out only for %1 hit points or fewer.</source>
        <translation>Ohne Rast summieren sich die Wunden. Das wird nur für höchstens %1 Trefferpunkte berechnet.</translation>
    </message>
    <message>
        <source>Without teleport control you land at random.</source>
        <translation>Ohne Teleportkontrolle landest du an zufälliger Stelle.</translation>
    </message>
    <message>
        <source>Without the boots, another step on lava can kill you.</source>
        <translation>Ohne die Stiefel kann dich ein weiterer Schritt auf Lava töten.</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower</source>
        <translation>Turm des Zauberers</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, bottom</source>
        <translation>Turm des Zauberers, unten</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, middle</source>
        <translation>Turm des Zauberers, Mitte</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, top</source>
        <translation>Turm des Zauberers, oben</translation>
    </message>
    <message>
        <source>Words to look for, or a comparison such as =iron, !=0 or &gt;=5</source>
        <translation>Suchwörter oder ein Vergleich wie =iron, !=0 oder &gt;=5</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet …</translation>
    </message>
    <message>
        <source>Writes every page and table of the chosen game. Files that Farlook did not make are never overwritten.</source>
        <translation>Schreibt alle Seiten und Tabellen des gewählten Spiels. Dateien, die nicht von Farlook stammen, werden nie überschrieben.</translation>
    </message>
    <message>
        <source>Written there already</source>
        <translation>Schon dort geschrieben</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>Falsch insgesamt</translation>
    </message>
    <message>
        <source>You and your god</source>
        <translation>Du und dein Gott</translation>
    </message>
    <message>
        <source>You are a Tourist below level 15, or wear a dunce cap or an uncovered shirt.</source>
        <translation>Du bist ein Tourist unter Stufe 15 oder trägst eine dunce cap oder ein unbedecktes Hemd.</translation>
    </message>
    <message>
        <source>You are confused and have gold at each attempt, and each monster is gone before the next.</source>
        <translation>Du bist bei jedem Versuch verwirrt und hast Gold, und jedes Monster ist vor dem nächsten weg.</translation>
    </message>
    <message>
        <source>You are held, and so taken to be inside it, where you cannot miss.</source>
        <translation>Du wirst festgehalten und giltst daher als in seinem Inneren, wo du nicht verfehlen kannst.</translation>
    </message>
    <message>
        <source>You are in your own form, without unchanging or polymorph control, and the dragon is not genocided.</source>
        <translation>Du bist in eigener Gestalt, ohne Unveränderlichkeit oder Verwandlungskontrolle, und der Drache ist nicht ausgerottet.</translation>
    </message>
    <message>
        <source>You are not on the Rogue level. What falls beside you is not counted.</source>
        <translation>Du bist nicht auf der Rogue-Ebene. Was neben dir fällt, zählt nicht mit.</translation>
    </message>
    <message>
        <source>You are not on the top floor of the Wizard&apos;s Tower, from which you cannot rise.</source>
        <translation>Du bist nicht im obersten Stock des Zaubererturms, von dem aus du nicht aufsteigen kannst.</translation>
    </message>
    <message>
        <source>You are not on the top level of this branch, from which you cannot rise.</source>
        <translation>Du bist nicht auf der obersten Ebene dieses Zweigs, von der aus du nicht aufsteigen kannst.</translation>
    </message>
    <message>
        <source>You are not walled in or in a stinking cloud, and no water stands on another god&apos;s altar.</source>
        <translation>Du bist weder eingemauert noch in einer Stinkwolke, und auf dem Altar eines anderen Gottes steht kein Wasser.</translation>
    </message>
    <message>
        <source>You are off the ground</source>
        <translation>Du bist in der Luft</translation>
    </message>
    <message>
        <source>You are remade in your own form instead</source>
        <translation>Du wirst stattdessen in deiner eigenen Gestalt neu geschaffen</translation>
    </message>
    <message>
        <source>You are remade instead</source>
        <translation>Du wirst stattdessen neu geschaffen</translation>
    </message>
    <message>
        <source>You are slow to load the crossbow</source>
        <translation>Du spannst die Armbrust nur langsam</translation>
    </message>
    <message>
        <source>You are splashed</source>
        <translation>Du wirst bespritzt</translation>
    </message>
    <message>
        <source>You are strong enough to tear through it</source>
        <translation>Du bist stark genug, es zu zerreißen</translation>
    </message>
    <message>
        <source>You are told of a trap</source>
        <translation>Dir wird eine Falle gemeldet</translation>
    </message>
    <message>
        <source>You are too hungry to teleport</source>
        <translation>Du bist zu hungrig zum Teleportieren</translation>
    </message>
    <message>
        <source>You are too slight for the other god&apos;s notice</source>
        <translation>Du bist zu unbedeutend, als dass der andere Gott dich beachtet</translation>
    </message>
    <message>
        <source>You are warned off the fountain</source>
        <translation>Du wirst ermahnt, den Brunnen in Ruhe zu lassen</translation>
    </message>
    <message>
        <source>You can climb out with a weight of %1</source>
        <translation>Mit einem Gewicht von %1 kannst du herausklettern</translation>
    </message>
    <message>
        <source>You can safely pray, so your prayer timeout is 0</source>
        <translation>Du kannst gefahrlos beten, also ist deine Gebetswartezeit 0</translation>
    </message>
    <message>
        <source>You can swim or do without air</source>
        <translation>Du kannst schwimmen oder ohne Luft auskommen</translation>
    </message>
    <message>
        <source>You can wear a shield, so that any further scroll finds it.</source>
        <translation>Du kannst einen Schild tragen, sodass jede weitere Schriftrolle ihn findet.</translation>
    </message>
    <message>
        <source>You cannot cast %1 now: %2.</source>
        <translation>Du kannst %1 jetzt nicht zaubern: %2.</translation>
    </message>
    <message>
        <source>You cannot cast teleport away now</source>
        <translation>Du kannst teleport away jetzt nicht zaubern</translation>
    </message>
    <message>
        <source>You cannot get down to the bottom</source>
        <translation>Du kommst nicht bis zum Grund</translation>
    </message>
    <message>
        <source>You cannot leave the level this way</source>
        <translation>So kannst du die Ebene nicht verlassen</translation>
    </message>
    <message>
        <source>You cannot lift any more</source>
        <translation>Du kannst nicht mehr heben</translation>
    </message>
    <message>
        <source>You cannot move</source>
        <translation>Du kannst dich nicht bewegen</translation>
    </message>
    <message>
        <source>You cannot safely pray, so your prayer timeout is not over. This offering takes %1 off it, which may end it.</source>
        <translation>Du kannst nicht gefahrlos beten, also ist deine Gebetswartezeit nicht vorbei. Dieses Opfer verkürzt sie um %1, was sie beenden kann.</translation>
    </message>
    <message>
        <source>You cannot stay in the water</source>
        <translation>Du kannst nicht im Wasser bleiben</translation>
    </message>
    <message>
        <source>You cannot stay in the water, and may drown: ask enter-water.</source>
        <translation>Du kannst nicht im Wasser bleiben und ertrinkst vielleicht: Frage enter-water.</translation>
    </message>
    <message>
        <source>You cannot wish for your own quest artifact</source>
        <translation>Dein eigenes Quest-Artefakt kannst du dir nicht wünschen</translation>
    </message>
    <message>
        <source>You carry a weight of %1 and can climb out with %2</source>
        <translation>Du trägst ein Gewicht von %1 und kannst mit %2 herausklettern</translation>
    </message>
    <message>
        <source>You carry more than is listed, and can drop all of that.</source>
        <translation>Du trägst mehr, als aufgeführt ist, und kannst das alles ablegen.</translation>
    </message>
    <message>
        <source>You carry nothing unidentified, and have noted no appearance.</source>
        <translation>Du trägst nichts Unidentifiziertes und hast kein Aussehen notiert.</translation>
    </message>
    <message>
        <source>You carry only %1 gold openly, and the priest takes all of it.</source>
        <translation>Du trägst nur %1 Gold offen bei dir, und der Priester nimmt alles.</translation>
    </message>
    <message>
        <source>You carry the Amulet of Yendor</source>
        <translation>Du trägst das Amulet of Yendor</translation>
    </message>
    <message>
        <source>You catch it</source>
        <translation>Du fängst es</translation>
    </message>
    <message>
        <source>You check a box or door until you are told of a trap, and then try once to disarm it.</source>
        <translation>Du untersuchst eine Kiste oder Tür, bis dir eine Falle gemeldet wird, und versuchst dann einmal, sie zu entschärfen.</translation>
    </message>
    <message>
        <source>You choke, but recover</source>
        <translation>Du würgst, erholst dich aber</translation>
    </message>
    <message>
        <source>You cling to the ceiling</source>
        <translation>Du klammerst dich an die Decke</translation>
    </message>
    <message>
        <source>You dig down through an ordinary grave to the end. Buried goods are left out.</source>
        <translation>Du gräbst ein gewöhnliches Grab bis zum Ende auf. Grabbeigaben bleiben außen vor.</translation>
    </message>
    <message>
        <source>You dig down with a pick-axe in ordinary floor and stop at the pit.</source>
        <translation>Du gräbst mit einer pick-axe in gewöhnlichem Boden nach unten und hörst bei der Grube auf.</translation>
    </message>
    <message>
        <source>You disarm it</source>
        <translation>Du entschärfst sie</translation>
    </message>
    <message>
        <source>You do not aim at yourself, and what the wand&apos;s effect does is not followed.</source>
        <translation>Du zielst nicht auf dich selbst, und was die Wirkung des Zauberstabs anrichtet, wird nicht verfolgt.</translation>
    </message>
    <message>
        <source>You do not change beside a hostile monster</source>
        <translation>Neben einem feindseligen Monster verwandelst du dich nicht</translation>
    </message>
    <message>
        <source>You do not fall through</source>
        <translation>Du fällst nicht hindurch</translation>
    </message>
    <message>
        <source>You do not heal, nobody flees or comes to help, and it uses no breath, missile or wand.</source>
        <translation>Du heilst nicht, niemand flieht oder kommt zu Hilfe, und es nutzt weder Odem noch Geschoss noch Zauberstab.</translation>
    </message>
    <message>
        <source>You do not know the spell of teleport away.</source>
        <translation>Du kennst den Zauber teleport away nicht.</translation>
    </message>
    <message>
        <source>You do not land on the very square where your iron ball lies.</source>
        <translation>Du landest nicht genau auf dem Feld, auf dem deine Eisenkugel liegt.</translation>
    </message>
    <message>
        <source>You do not use the tool between scrolls.</source>
        <translation>Zwischen den Schriftrollen benutzt du das Werkzeug nicht.</translation>
    </message>
    <message>
        <source>You do not zap the wand between scrolls.</source>
        <translation>Zwischen den Schriftrollen benutzt du den Zauberstab nicht.</translation>
    </message>
    <message>
        <source>You duck half of the blast</source>
        <translation>Du entgehst geduckt der halben Explosion</translation>
    </message>
    <message>
        <source>You eat its brain</source>
        <translation>Du frisst sein Gehirn</translation>
    </message>
    <message>
        <source>You eat to the end unless the game stops you.</source>
        <translation>Du isst zu Ende, sofern das Spiel dich nicht unterbricht.</translation>
    </message>
    <message>
        <source>You escape a trap that you know of</source>
        <translation>Du entkommst einer Falle, die du kennst</translation>
    </message>
    <message>
        <source>You fail without blundering onto it</source>
        <translation>Du scheiterst, ohne hineinzutappen</translation>
    </message>
    <message>
        <source>You fail: a d20 beats Intelligence + 4 + half your level - twice the book&apos;s</source>
        <translation>Du scheiterst: Ein d20 übertrifft Intelligenz + 4 + deine halbe Stufe - den doppelten Grad des Buchs</translation>
    </message>
    <message>
        <source>You fall asleep: a d25 beats your Wisdom</source>
        <translation>Du schläfst ein: Ein d25 übertrifft deine Weisheit</translation>
    </message>
    <message>
        <source>You fall in once and climb straight out, dropping nothing.</source>
        <translation>Du fällst einmal hinein und kletterst sofort heraus, ohne etwas fallen zu lassen.</translation>
    </message>
    <message>
        <source>You find it</source>
        <translation>Du findest es</translation>
    </message>
    <message>
        <source>You gain %1 Luck.</source>
        <translation>Du gewinnst %1 Glück.</translation>
    </message>
    <message>
        <source>You gain %1 to %2 Luck.</source>
        <translation>Du gewinnst %1 bis %2 Glück.</translation>
    </message>
    <message>
        <source>You gain it: the monster&apos;s level, in %1</source>
        <translation>Du erhältst es: Stufe des Monsters, von %1</translation>
    </message>
    <message>
        <source>You gain nothing from it.</source>
        <translation>Du gewinnst nichts dadurch.</translation>
    </message>
    <message>
        <source>You gain one more point</source>
        <translation>Du gewinnst einen weiteren Punkt</translation>
    </message>
    <message>
        <source>You gain or regain one level; experience and magic give the same.</source>
        <translation>Du gewinnst eine Stufe oder erhältst sie zurück; Erfahrung und Magie bringen dasselbe.</translation>
    </message>
    <message>
        <source>You get a map if Luck is negative or you already see invisible</source>
        <translation>Du erhältst eine Karte, wenn das Glück negativ ist oder du schon Unsichtbares siehst</translation>
    </message>
    <message>
        <source>You get on: your level and its tameness, in 20</source>
        <translation>Du steigst auf: deine Stufe plus seine Zahmheit, von 20</translation>
    </message>
    <message>
        <source>You go the wrong way</source>
        <translation>Du gehst in die falsche Richtung</translation>
    </message>
    <message>
        <source>You go under 12 to 15 moves after sinking in.</source>
        <translation>Du gehst 12 bis 15 Aktionen nach dem Einsinken unter.</translation>
    </message>
    <message>
        <source>You guess how to write an unknown scroll</source>
        <translation>Du errätst, wie man eine unbekannte Schriftrolle schreibt</translation>
    </message>
    <message>
        <source>You had killed the Wizard of Yendor when you last prayed.</source>
        <translation>Bei deinem letzten Gebet hattest du den Wizard of Yendor schon getötet.</translation>
    </message>
    <message>
        <source>You had not killed the Wizard of Yendor, or done the invocation, when you last prayed.</source>
        <translation>Bei deinem letzten Gebet hattest du weder den Wizard of Yendor getötet noch das Ritual vollzogen.</translation>
    </message>
    <message>
        <source>You have %1 of %2 hit points, so the next blow may kill.</source>
        <translation>Du hast %1 von %2 Trefferpunkten, der nächste Schlag kann also töten.</translation>
    </message>
    <message>
        <source>You have %1; without that, %2.</source>
        <translation>Du hast %1; andernfalls gälte: %2.</translation>
    </message>
    <message>
        <source>You have 5 turns from when it began. You can neither eat nor drink.</source>
        <translation>Du hast ab dem Beginn 5 Züge. Du kannst weder essen noch trinken.</translation>
    </message>
    <message>
        <source>You have 9 turns at most, and 2 from &quot;You are turning into&quot; a green slime.</source>
        <translation>Du hast höchstens 9 Züge, und 2 ab „You are turning into“ a green slime.</translation>
    </message>
    <message>
        <source>You have been in this room before</source>
        <translation>Du warst schon in diesem Raum</translation>
    </message>
    <message>
        <source>You have it already, so you get an ordinary item of its kind</source>
        <translation>Du hast es schon, daher bekommst du einen gewöhnlichen Gegenstand seiner Art</translation>
    </message>
    <message>
        <source>You have less than the %1 nutrition that teleporting needs.</source>
        <translation>Du hast weniger als die %1 Nährwert, die das Teleportieren braucht.</translation>
    </message>
    <message>
        <source>You have never abused your alignment.</source>
        <translation>Du hast nie gegen deine Gesinnung verstoßen.</translation>
    </message>
    <message>
        <source>You have never prayed.</source>
        <translation>Du hast nie gebetet.</translation>
    </message>
    <message>
        <source>You have no protection from a spell.</source>
        <translation>Du hast keinen Schutz durch einen Zauber.</translation>
    </message>
    <message>
        <source>You have not been crowned.</source>
        <translation>Du wurdest nicht gekrönt.</translation>
    </message>
    <message>
        <source>You have seen the item, and any container is empty.</source>
        <translation>Du hast den Gegenstand gesehen, und ein Behälter ist leer.</translation>
    </message>
    <message>
        <source>You have seen the scroll&apos;s label, or you could not read it blind.</source>
        <translation>Du hast die Aufschrift der Schriftrolle gesehen, sonst könntest du sie blind nicht lesen.</translation>
    </message>
    <message>
        <source>You have seen the wand but do not know its kind. You stand on bare floor, add to any writing there, and write one letter.</source>
        <translation>Du hast den Zauberstab gesehen, kennst aber seine Art nicht. Du stehst auf blankem Boden, ergänzt etwaige Schrift dort und schreibst einen Buchstaben.</translation>
    </message>
    <message>
        <source>You have too little stamina, and it drops</source>
        <translation>Dir fehlt die Ausdauer, und es fällt zu Boden</translation>
    </message>
    <message>
        <source>You have two turns from &quot;You are slowing down&quot;, and one from &quot;Your limbs are stiffening&quot;. After that you cannot move.</source>
        <translation>Du hast zwei Züge ab „You are slowing down“ und einen ab „Your limbs are stiffening“. Danach kannst du dich nicht mehr bewegen.</translation>
    </message>
    <message>
        <source>You hit, on %1 or less with a d20</source>
        <translation>Du triffst, bei %1 oder weniger mit einem d20</translation>
    </message>
    <message>
        <source>You joust it</source>
        <translation>Du triffst es mit einem Lanzenstoß</translation>
    </message>
    <message>
        <source>You keep the Eyes of the Overworld on until the blindness has passed.</source>
        <translation>Du behältst die Eyes of the Overworld auf, bis die Blindheit vorbei ist.</translation>
    </message>
    <message>
        <source>You keep your present form meanwhile.</source>
        <translation>Du behältst solange deine jetzige Gestalt.</translation>
    </message>
    <message>
        <source>You kick once, at a tree with open floor all round. Killer bees are not genocided.</source>
        <translation>Du trittst einmal gegen einen Baum mit freiem Boden ringsum. Killer bees sind nicht ausgerottet.</translation>
    </message>
    <message>
        <source>You knock it back</source>
        <translation>Du stößt es zurück</translation>
    </message>
    <message>
        <source>You last prayed at turn %1.</source>
        <translation>Du hast zuletzt in Zug %1 gebetet.</translation>
    </message>
    <message>
        <source>You let the game pick the piece to destroy.</source>
        <translation>Du lässt das Spiel das Teil wählen, das zerstört wird.</translation>
    </message>
    <message>
        <source>You look in your own pack</source>
        <translation>Du schaust in dein eigenes Inventar</translation>
    </message>
    <message>
        <source>You loot in the ordinary way</source>
        <translation>Du plünderst auf gewöhnliche Weise</translation>
    </message>
    <message>
        <source>You make one attempt, and nothing interrupts it. A box lies on the floor under you.</source>
        <translation>Du machst einen Versuch, und nichts unterbricht ihn. Eine Kiste steht unter dir am Boden.</translation>
    </message>
    <message>
        <source>You may also forget maps and discoveries</source>
        <translation>Du vergisst vielleicht auch Karten und Entdeckungen</translation>
    </message>
    <message>
        <source>You may also see:</source>
        <translation>Möglicherweise siehst du auch:</translation>
    </message>
    <message>
        <source>You may be unable to blow it.</source>
        <translation>Vielleicht kannst du nicht hineinblasen.</translation>
    </message>
    <message>
        <source>You may drown: %1.</source>
        <translation>Du könntest ertrinken: %1.</translation>
    </message>
    <message>
        <source>You may faint at any turn. Your nutrition is 0 at most, and below %1 you starve.</source>
        <translation>Du kannst in jedem Zug ohnmächtig werden. Dein Nährwert ist höchstens 0, und unter %1 verhungerst du.</translation>
    </message>
    <message>
        <source>You may have only this move: its next wrapping blow that hits drowns you.</source>
        <translation>Dir bleibt vielleicht nur diese Aktion: Sein nächster umschlingender Angriff, der trifft, ertränkt dich.</translation>
    </message>
    <message>
        <source>You meet her gaze though you hallucinate</source>
        <translation>Ihr Blick trifft dich, obwohl du halluzinierst</translation>
    </message>
    <message>
        <source>You meet its gaze</source>
        <translation>Sein Blick trifft dich</translation>
    </message>
    <message>
        <source>You meet its gaze though you hallucinate</source>
        <translation>Sein Blick trifft dich, obwohl du halluzinierst</translation>
    </message>
    <message>
        <source>You must be on sound legs, unburdened and fed, with Strength 6.</source>
        <translation>Du brauchst gesunde Beine und Stärke 6 und musst unbelastet und satt sein.</translation>
    </message>
    <message>
        <source>You must not be levitating, flying or water walking.</source>
        <translation>Du darfst weder schweben noch fliegen noch auf dem Wasser gehen.</translation>
    </message>
    <message>
        <source>You name monsters that are neither your role, your race nor your form.</source>
        <translation>Du nennst Monster, die weder deine Rolle noch dein Volk noch deine Gestalt sind.</translation>
    </message>
    <message>
        <source>You only bash it with your %1; give weapon to try another.</source>
        <translation>Mit %1 prügelst du nur darauf ein; gib weapon an, um eine andere Waffe zu versuchen.</translation>
    </message>
    <message>
        <source>You only feel a wrenching sensation</source>
        <translation>Du spürst nur ein Zerren</translation>
    </message>
    <message>
        <source>You punch twice</source>
        <translation>Du schlägst zweimal zu</translation>
    </message>
    <message>
        <source>You read on if you are warned, and nothing interrupts you.</source>
        <translation>Du liest trotz einer Warnung weiter, und nichts unterbricht dich.</translation>
    </message>
    <message>
        <source>You recover between tries, and your luck items stay as they are.</source>
        <translation>Du erholst dich zwischen den Versuchen, und deine Glücksbringer bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>You recover between tries, no attribute is near its limit, and your luck items stay as they are.</source>
        <translation>Du erholst dich zwischen den Versuchen, kein Attribut ist nahe seiner Grenze, und deine Glücksbringer bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>You reflect the gaze, which kills it if it can see you</source>
        <translation>Du reflektierst den Blick, was es tötet, wenn es dich sehen kann</translation>
    </message>
    <message>
        <source>You refuse to pay</source>
        <translation>Du weigerst dich zu zahlen</translation>
    </message>
    <message>
        <source>You resist hallucination</source>
        <translation>Du widerstehst der Halluzination</translation>
    </message>
    <message>
        <source>You resist stoning</source>
        <translation>Du widerstehst der Versteinerung</translation>
    </message>
    <message>
        <source>You resist the poison</source>
        <translation>Du widerstehst dem Gift</translation>
    </message>
    <message>
        <source>You say no whenever it asks, and it has not just seduced you.</source>
        <translation>Du sagst immer Nein, wenn es fragt, und es hat dich nicht gerade erst verführt.</translation>
    </message>
    <message>
        <source>You see</source>
        <translation>Du siehst</translation>
    </message>
    <message>
        <source>You set no limit on the volley. Erosion of the missiles is left out.</source>
        <translation>Du begrenzt die Salve nicht. Erosion der Geschosse bleibt außen vor.</translation>
    </message>
    <message>
        <source>You set the trap yourself</source>
        <translation>Du hast die Falle selbst gestellt</translation>
    </message>
    <message>
        <source>You shake the tree</source>
        <translation>Du erschütterst den Baum</translation>
    </message>
    <message>
        <source>You slip</source>
        <translation>Du rutschst aus</translation>
    </message>
    <message>
        <source>You spell the name out in the game, which knows no abbreviations.</source>
        <translation>Im Spiel schreibst du den Namen aus, denn es kennt keine Abkürzungen.</translation>
    </message>
    <message>
        <source>You spend one turn in a lingering cloud. The vapors of any boiled potion but sickness and healing are left out.</source>
        <translation>Du verbringst einen Zug in einer zurückbleibenden Wolke. Die Dämpfe verkochter Tränke außer denen der Krankheit und der Heilung bleiben außen vor.</translation>
    </message>
    <message>
        <source>You stand clear, and the ray or explosion covers the square once.</source>
        <translation>Du stehst in sicherem Abstand, und Strahl oder Explosion erfassen das Feld einmal.</translation>
    </message>
    <message>
        <source>You stand on plain floor, not on stairs or a sink, with no monster near.</source>
        <translation>Du stehst auf gewöhnlichem Boden, nicht auf einer Treppe oder einem Spülbecken, und kein Monster ist in der Nähe.</translation>
    </message>
    <message>
        <source>You stay on the level, and nothing else touches the square.</source>
        <translation>Du bleibst auf der Ebene, und sonst wirkt nichts auf das Feld ein.</translation>
    </message>
    <message>
        <source>You stay where you are</source>
        <translation>Du bleibst, wo du bist</translation>
    </message>
    <message>
        <source>You step onto that square, then pick up once or apply a wielded bullwhip downward.</source>
        <translation>Du betrittst das Feld und hebst dann einmal auf oder benutzt eine geführte bullwhip nach unten.</translation>
    </message>
    <message>
        <source>You stop when it gives, and your attributes stay as they are.</source>
        <translation>Du hörst auf, wenn sie nachgibt, und deine Attribute bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>You strike first, and both of you stand and trade blows to the end.</source>
        <translation>Du schlägst zuerst zu, und ihr bleibt beide stehen und tauscht Schläge bis zum Ende.</translation>
    </message>
    <message>
        <source>You strike it from behind</source>
        <translation>Du triffst es von hinten</translation>
    </message>
    <message>
        <source>You summon help instead</source>
        <translation>Du rufst stattdessen Hilfe herbei</translation>
    </message>
    <message>
        <source>You survive its passive damage, %1d%2</source>
        <translation>Du überlebst seinen passiven Schaden, %1d%2</translation>
    </message>
    <message>
        <source>You take less with %1.</source>
        <translation>Mit %1 erleidest du weniger.</translation>
    </message>
    <message>
        <source>You take one step from plain floor onto an ordinary trap with nothing on it, on a level that allows teleporting.</source>
        <translation>Du machst einen Schritt von gewöhnlichem Boden auf eine gewöhnliche Falle, auf der nichts liegt, auf einer Ebene, die Teleportation erlaubt.</translation>
    </message>
    <message>
        <source>You teleport out</source>
        <translation>Du teleportierst dich heraus</translation>
    </message>
    <message>
        <source>You touch the corpse with your bare hands</source>
        <translation>Du berührst die Leiche mit bloßen Händen</translation>
    </message>
    <message>
        <source>You try once, with the real Amulet in your pack.</source>
        <translation>Du versuchst es einmal, mit dem echten Amulett im Inventar.</translation>
    </message>
    <message>
        <source>You turn to stone</source>
        <translation>Du wirst zu Stein</translation>
    </message>
    <message>
        <source>You wear no suit under the scales.</source>
        <translation>Du trägst keine Rüstung unter den Schuppen.</translation>
    </message>
    <message>
        <source>You wield the weapon before you read. A stack shares one fate.</source>
        <translation>Du nimmst die Waffe vor dem Lesen in die Hand. Ein Stapel teilt dasselbe Schicksal.</translation>
    </message>
    <message>
        <source>You wrest a last charge from the empty wand</source>
        <translation>Du entringst dem leeren Zauberstab eine letzte Ladung</translation>
    </message>
    <message>
        <source>You write by name, not by label, on a blank scroll that you have seen.</source>
        <translation>Du schreibst nach Namen, nicht nach Aufschrift, auf eine leere Schriftrolle, die du gesehen hast.</translation>
    </message>
    <message>
        <source>You write it correctly though blind</source>
        <translation>Du schreibst sie trotz Blindheit richtig</translation>
    </message>
    <message>
        <source>You write the eight letters in one go on bare floor, and nothing interrupts you.</source>
        <translation>Du schreibst die acht Buchstaben am Stück auf blanken Boden, und nichts unterbricht dich.</translation>
    </message>
    <message>
        <source>Your %1 falls to the floor.</source>
        <translation>Zu Boden fällt: %1.</translation>
    </message>
    <message>
        <source>Your %1 is destroyed.</source>
        <translation>Zerstört wird: %1.</translation>
    </message>
    <message>
        <source>Your Charisma changes the price, and is only supposed here. Paste your status line to set it.</source>
        <translation>Dein Charisma verändert den Preis und ist hier nur angenommen. Füge deine Statuszeile ein, um es festzulegen.</translation>
    </message>
    <message>
        <source>Your Luck does not change.</source>
        <translation>Dein Glück ändert sich nicht.</translation>
    </message>
    <message>
        <source>Your Luck is not known, so the ranges span -13 to 13. Give it to narrow them.</source>
        <translation>Dein Glück ist unbekannt, daher decken die Spannen -13 bis 13 ab. Gib es an, um sie einzugrenzen.</translation>
    </message>
    <message>
        <source>Your Luck may fall by up to %1, or rise by up to %2.</source>
        <translation>Dein Glück kann um bis zu %1 sinken oder um bis zu %2 steigen.</translation>
    </message>
    <message>
        <source>Your alignment record is not at its limit.</source>
        <translation>Dein Gesinnungswert ist nicht an seiner Grenze.</translation>
    </message>
    <message>
        <source>Your amulet must come off first, which costs a move.</source>
        <translation>Dein Amulett muss zuerst abgelegt werden, was eine Aktion kostet.</translation>
    </message>
    <message>
        <source>Your armor burns</source>
        <translation>Deine Rüstung brennt</translation>
    </message>
    <message>
        <source>Your armor class counts as minus</source>
        <translation>Deine Rüstungsklasse zählt als minus</translation>
    </message>
    <message>
        <source>Your armor class leaves only 1</source>
        <translation>Deine Rüstungsklasse lässt nur 1 übrig</translation>
    </message>
    <message>
        <source>Your armor class takes off</source>
        <translation>Deine Rüstungsklasse zieht ab</translation>
    </message>
    <message>
        <source>Your armor is burnt</source>
        <translation>Deine Rüstung wird verbrannt</translation>
    </message>
    <message>
        <source>Your armor or your nature decides the form, with no risk of system shock</source>
        <translation>Deine Rüstung oder deine Natur bestimmt die Gestalt, ohne dass ein Systemschock droht</translation>
    </message>
    <message>
        <source>Your attack</source>
        <translation>Dein Angriff</translation>
    </message>
    <message>
        <source>Your attack&apos;s effect works</source>
        <translation>Die Wirkung deines Angriffs tritt ein</translation>
    </message>
    <message>
        <source>Your bare hand&apos;s damage</source>
        <translation>Der Schaden deiner bloßen Hand</translation>
    </message>
    <message>
        <source>Your base Luck goes from %1 to %2.</source>
        <translation>Dein Basisglück ändert sich von %1 auf %2.</translation>
    </message>
    <message>
        <source>Your base Luck stays at %1.</source>
        <translation>Dein Basisglück bleibt bei %1.</translation>
    </message>
    <message>
        <source>Your best chance is a gamble: %1 (%2).</source>
        <translation>Deine beste Chance ist ein Wagnis: %1 (%2).</translation>
    </message>
    <message>
        <source>Your blow</source>
        <translation>Dein Schlag</translation>
    </message>
    <message>
        <source>Your blows destroy the box</source>
        <translation>Deine Schläge zerstören die Kiste</translation>
    </message>
    <message>
        <source>Your boots are snow boots only if your inventory or discoveries say so. Boots that you type by their look are not fumble boots.</source>
        <translation>Deine Stiefel gelten nur als snow boots, wenn Inventar oder Entdeckungen es sagen. Stiefel, die du nach ihrem Aussehen eingibst, sind keine fumble boots.</translation>
    </message>
    <message>
        <source>Your chance of drowning is %1 beside free land, and %2 with none in reach.</source>
        <translation>Du ertrinkst mit Wahrscheinlichkeit %1 neben freiem Land und mit %2, wenn keines erreichbar ist.</translation>
    </message>
    <message>
        <source>Your first points of protection</source>
        <translation>Deine ersten Punkte Schutz</translation>
    </message>
    <message>
        <source>Your first search is the last move of a turn.</source>
        <translation>Deine erste Suche ist die letzte Aktion eines Zuges.</translation>
    </message>
    <message>
        <source>Your form may be unable to use it.</source>
        <translation>Deine Gestalt kann es vielleicht nicht benutzen.</translation>
    </message>
    <message>
        <source>Your gear shields the item</source>
        <translation>Deine Ausrüstung schirmt den Gegenstand ab</translation>
    </message>
    <message>
        <source>Your god cannot help you in Gehennom</source>
        <translation>In Gehennom kann dein Gott dir nicht helfen</translation>
    </message>
    <message>
        <source>Your god deals with %1 first, and may stop there.</source>
        <translation>Dein Gott kümmert sich zuerst um „%1“ und belässt es vielleicht dabei.</translation>
    </message>
    <message>
        <source>Your god gives an artifact</source>
        <translation>Dein Gott schenkt ein Artefakt</translation>
    </message>
    <message>
        <source>Your god is angry</source>
        <translation>Dein Gott ist zornig</translation>
    </message>
    <message>
        <source>Your god is angry.</source>
        <translation>Dein Gott ist zornig.</translation>
    </message>
    <message>
        <source>Your god is not angry.</source>
        <translation>Dein Gott ist nicht zornig.</translation>
    </message>
    <message>
        <source>Your god may be angry.</source>
        <translation>Dein Gott ist vielleicht zornig.</translation>
    </message>
    <message>
        <source>Your god wins the altar</source>
        <translation>Dein Gott gewinnt den Altar</translation>
    </message>
    <message>
        <source>Your god&apos;s favor reaches to your worst trouble</source>
        <translation>Die Gunst deines Gottes reicht für deine größte Not</translation>
    </message>
    <message>
        <source>Your god&apos;s gift set the timeout anew</source>
        <translation>Das Geschenk deines Gottes hat die Sperre neu gesetzt</translation>
    </message>
    <message>
        <source>Your god&apos;s mood is not known.</source>
        <translation>Die Stimmung deines Gottes ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Your helmet blocks it</source>
        <translation>Dein Helm wehrt es ab</translation>
    </message>
    <message>
        <source>Your helmet is not the one that looks like a visored helmet, which would shield your eyes.</source>
        <translation>Dein Helm ist nicht der, der wie ein visored helmet aussieht und deine Augen schützen würde.</translation>
    </message>
    <message>
        <source>Your helmet takes the blow</source>
        <translation>Dein Helm fängt den Schlag ab</translation>
    </message>
    <message>
        <source>Your hero plays %1, but this answer is for %2.</source>
        <translation>Dein Held spielt %1, aber diese Antwort gilt für %2.</translation>
    </message>
    <message>
        <source>Your intrinsics are not known, so none is counted on.</source>
        <translation>Deine Intrinsics sind unbekannt, daher wird mit keinem gerechnet.</translation>
    </message>
    <message>
        <source>Your intrinsics are permanent ones.</source>
        <translation>Deine Intrinsics sind dauerhaft.</translation>
    </message>
    <message>
        <source>Your lance shatters</source>
        <translation>Deine Lanze zersplittert</translation>
    </message>
    <message>
        <source>Your last prayer is not known.</source>
        <translation>Dein letztes Gebet ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Your leg is wounded</source>
        <translation>Dein Bein wird verletzt</translation>
    </message>
    <message>
        <source>Your level falls below 1</source>
        <translation>Deine Stufe fällt unter 1</translation>
    </message>
    <message>
        <source>Your magic resistance implodes</source>
        <translation>Deine Magieresistenz implodiert</translation>
    </message>
    <message>
        <source>Your maximum hit points have not been worn down below what your levels gave.</source>
        <translation>Deine maximalen Trefferpunkte sind nicht unter das gesunken, was deine Stufen gaben.</translation>
    </message>
    <message>
        <source>Your maximum hit points rise by %1, and your maximum energy by %2.</source>
        <translation>Deine maximalen Trefferpunkte steigen um %1 und deine maximale Energie um %2.</translation>
    </message>
    <message>
        <source>Your maximum rises by 1</source>
        <translation>Dein Maximum steigt um 1</translation>
    </message>
    <message>
        <source>Your new body has hit points left</source>
        <translation>Dein neuer Körper hat noch Trefferpunkte</translation>
    </message>
    <message>
        <source>Your notes leave nothing that it can be. Remove the wrong one.</source>
        <translation>Deine Notizen lassen nichts übrig, was es sein könnte. Entferne die falsche.</translation>
    </message>
    <message>
        <source>Your nutrition is 50 at most, and falls by about 1 a turn. At 0 you faint, and below %1 you starve.</source>
        <translation>Dein Nährwert ist höchstens 50 und sinkt um etwa 1 je Zug. Bei 0 wirst du ohnmächtig, und unter %1 verhungerst du.</translation>
    </message>
    <message>
        <source>Your own Luck allows a wish</source>
        <translation>Dein eigenes Glück erlaubt einen Wunsch</translation>
    </message>
    <message>
        <source>Your own body cannot bear the lava</source>
        <translation>Dein eigener Körper hält die Lava nicht aus</translation>
    </message>
    <message>
        <source>Your own body, under this form, is not down to its last few hit points.</source>
        <translation>Dein eigener Körper unter dieser Gestalt ist nicht bei seinen letzten paar Trefferpunkten.</translation>
    </message>
    <message>
        <source>Your own, without a luckstone&apos;s part</source>
        <translation>Dein eigenes, ohne den Anteil eines luckstone</translation>
    </message>
    <message>
        <source>Your pack is not known. Paste your inventory to see the cures in it.</source>
        <translation>Dein Inventar ist nicht bekannt. Füge es ein, um die Heilmittel darin zu sehen.</translation>
    </message>
    <message>
        <source>Your pack shows no magic marker, so this is for one with %1 charges.</source>
        <translation>Dein Inventar zeigt keinen magic marker, daher gilt dies für einen mit %1 Ladungen.</translation>
    </message>
    <message>
        <source>Your pack was last seen whole at turn %1.</source>
        <translation>Dein Inventar war zuletzt in Zug %1 vollständig zu sehen.</translation>
    </message>
    <message>
        <source>Your piety provokes a minion</source>
        <translation>Deine Frömmigkeit ruft einen Diener auf den Plan</translation>
    </message>
    <message>
        <source>Your prayer timeout is 0</source>
        <translation>Deine Gebetssperre ist 0</translation>
    </message>
    <message>
        <source>Your prayer timeout is 0. Until it is, an offering only shortens it.</source>
        <translation>Deine Gebetssperre ist 0. Bis dahin verkürzt ein Opfer sie nur.</translation>
    </message>
    <message>
        <source>Your quest leader has not granted the boon that adds 1 to Luck at each restore.</source>
        <translation>Dein Quest-Anführer hat dir nicht die Gunst gewährt, die das Glück bei jedem Laden um 1 erhöht.</translation>
    </message>
    <message>
        <source>Your race and role start with Luck 0; in this game some, such as vampires, start lower.</source>
        <translation>Dein Volk und deine Rolle beginnen mit Glück 0; in diesem Spiel beginnen manche, etwa Vampire, niedriger.</translation>
    </message>
    <message>
        <source>Your record turns it against you</source>
        <translation>Dein Gesinnungswert bringt es gegen dich auf</translation>
    </message>
    <message>
        <source>Your roll to hit</source>
        <translation>Dein Trefferwurf</translation>
    </message>
    <message>
        <source>Your screen</source>
        <translation>Dein Bildschirm</translation>
    </message>
    <message>
        <source>Your skill (%1) is basic.</source>
        <translation>In der Fertigkeit %1 hast du Grundkenntnisse.</translation>
    </message>
    <message>
        <source>Your skill and experience against a level %1 spell change that by %2</source>
        <translation>Deine Fertigkeit und Erfahrung ändern das bei einem Zauber vom Grad %1 um %2</translation>
    </message>
    <message>
        <source>Your skill is the least that fits your spell list: %1.</source>
        <translation>Deine Fertigkeit ist die geringste, die zu deiner Zauberliste passt: %1.</translation>
    </message>
    <message>
        <source>Your speed gives you more movement</source>
        <translation>Dein Tempo gibt dir mehr Bewegung</translation>
    </message>
    <message>
        <source>Your spell list gives the chance, which the rest of your paste does not explain</source>
        <translation>Deine Zauberliste nennt die Chance, die der Rest des Eingefügten nicht erklärt</translation>
    </message>
    <message>
        <source>Your status line is not known.</source>
        <translation>Deine Statuszeile ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Your steed has no reflection.</source>
        <translation>Dein Reittier hat keine Reflexion.</translation>
    </message>
    <message>
        <source>Your steed takes the fall</source>
        <translation>Dein Reittier fängt den Sturz ab</translation>
    </message>
    <message>
        <source>Your things get wet.</source>
        <translation>Deine Sachen werden nass.</translation>
    </message>
    <message>
        <source>Your throw</source>
        <translation>Dein Wurf</translation>
    </message>
    <message>
        <source>Your unidentified %1 counts as: %2.</source>
        <translation>Dein nicht identifizierter Gegenstand %1 zählt als: %2.</translation>
    </message>
    <message>
        <source>Your weapon breaks</source>
        <translation>Deine Waffe zerbricht</translation>
    </message>
    <message>
        <source>Your weapon erodes</source>
        <translation>Deine Waffe erodiert</translation>
    </message>
    <message>
        <source>Yours when the level was made.</source>
        <translation>Dein Wert, als die Ebene erzeugt wurde.</translation>
    </message>
    <message>
        <source>Zombies and mummies are not genocided.</source>
        <translation>Zombies und Mumien sind nicht ausgerottet.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>a %1 cannot fight with two weapons</source>
        <translation>die Rolle %1 kann nicht mit zwei Waffen kämpfen</translation>
    </message>
    <message>
        <source>a Knight&apos;s move</source>
        <translation>der Rösselsprung des Ritters</translation>
    </message>
    <message>
        <source>a Kop&apos;s threats</source>
        <translation>Drohungen eines Kops</translation>
    </message>
    <message>
        <source>a black pudding appears</source>
        <translation>ein black pudding erscheint</translation>
    </message>
    <message>
        <source>a blindfold</source>
        <translation>Augenbinde</translation>
    </message>
    <message>
        <source>a blow may make your form explode, and Farlook does not know what follows</source>
        <translation>ein Schlag kann deine Gestalt explodieren lassen, und Farlook weiß nicht, was dann folgt</translation>
    </message>
    <message>
        <source>a boulder nearby, or a scroll of earth that is not cursed</source>
        <translation>ein Felsbrocken in der Nähe oder eine nicht verfluchte scroll of earth</translation>
    </message>
    <message>
        <source>a bullwhip</source>
        <translation>eine bullwhip</translation>
    </message>
    <message>
        <source>a can of grease</source>
        <translation>eine can of grease</translation>
    </message>
    <message>
        <source>a cavern</source>
        <translation>eine Höhle</translation>
    </message>
    <message>
        <source>a command in a wiki comment may not read or write files</source>
        <translation>ein Befehl in einem Wiki-Kommentar darf keine Dateien lesen oder schreiben</translation>
    </message>
    <message>
        <source>a command in a wiki comment may not use %1</source>
        <translation>ein Befehl in einem Wiki-Kommentar darf %1 nicht verwenden</translation>
    </message>
    <message>
        <source>a corpse</source>
        <translation>eine Leiche</translation>
    </message>
    <message>
        <source>a court of monsters appears</source>
        <translation>ein Hofstaat von Monstern erscheint</translation>
    </message>
    <message>
        <source>a curative spell</source>
        <translation>einen Heilzauber</translation>
    </message>
    <message>
        <source>a curse</source>
        <translation>ein Fluch</translation>
    </message>
    <message>
        <source>a curse falls on you or your things</source>
        <translation>ein Fluch trifft dich oder deine Sachen</translation>
    </message>
    <message>
        <source>a curse holds on what you wear in its place</source>
        <translation>was du an seiner Stelle trägst, hält ein Fluch fest</translation>
    </message>
    <message>
        <source>a cursed blindfold</source>
        <translation>eine verfluchte Augenbinde</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing</source>
        <translation>ein verfluchtes Horn heilt nichts</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing, and may cut a sick hero&apos;s time to a third; the outcome hangs on the time left, which you cannot see</source>
        <translation>ein verfluchtes Horn heilt nichts und kann die Frist eines Kranken auf ein Drittel kürzen; der Ausgang hängt von der Restzeit ab, die du nicht siehst</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing, and may make you vomit at once, which Farlook does not follow</source>
        <translation>ein verfluchtes Horn heilt nichts und kann dich sofort erbrechen lassen, was Farlook nicht verfolgt</translation>
    </message>
    <message>
        <source>a cursed horn is followed for one use only; leave it out</source>
        <translation>ein verfluchtes Horn wird nur für eine Anwendung verfolgt; lass das weg</translation>
    </message>
    <message>
        <source>a cursed item</source>
        <translation>ein verfluchter Gegenstand</translation>
    </message>
    <message>
        <source>a deadly dose</source>
        <translation>eine tödliche Dosis</translation>
    </message>
    <message>
        <source>a deadly illness starts</source>
        <translation>eine tödliche Krankheit beginnt</translation>
    </message>
    <message>
        <source>a demon lord is summoned</source>
        <translation>ein Dämonenfürst wird beschworen</translation>
    </message>
    <message>
        <source>a djinni comes out</source>
        <translation>ein Dschinn kommt heraus</translation>
    </message>
    <message>
        <source>a door&apos;s lock takes a skeleton key, lock pick or credit card</source>
        <translation>für ein Türschloss brauchst du skeleton key, lock pick oder credit card</translation>
    </message>
    <message>
        <source>a dragon comes</source>
        <translation>ein Drache kommt</translation>
    </message>
    <message>
        <source>a dry pit is left</source>
        <translation>eine trockene Grube bleibt zurück</translation>
    </message>
    <message>
        <source>a flash, a roar and monsters</source>
        <translation>ein Blitz, ein Dröhnen und Monster</translation>
    </message>
    <message>
        <source>a flying form</source>
        <translation>eine fliegende Gestalt</translation>
    </message>
    <message>
        <source>a foocubus appears</source>
        <translation>ein Foocubus erscheint</translation>
    </message>
    <message>
        <source>a form that can sink and pick things up</source>
        <translation>eine Gestalt, die sinken und Dinge aufheben kann</translation>
    </message>
    <message>
        <source>a gelatinous cube cannot eat an amulet, which is of iron; try &apos;xorn&apos;</source>
        <translation>ein gelatinous cube kann kein Amulett essen, denn es ist aus Eisen; versuch &apos;xorn&apos;</translation>
    </message>
    <message>
        <source>a ghost comes out</source>
        <translation>ein Geist kommt heraus</translation>
    </message>
    <message>
        <source>a ghoul</source>
        <translation>ghoul</translation>
    </message>
    <message>
        <source>a ghoul eats only flesh</source>
        <translation>ein Ghul frisst nur Fleisch</translation>
    </message>
    <message>
        <source>a god sends a minion against you</source>
        <translation>ein Gott schickt einen Diener gegen dich</translation>
    </message>
    <message>
        <source>a god&apos;s lightning and disintegration beam hit you</source>
        <translation>Blitz und Desintegrationsstrahl eines Gottes treffen dich</translation>
    </message>
    <message>
        <source>a golem rises</source>
        <translation>ein Golem erhebt sich</translation>
    </message>
    <message>
        <source>a helmet</source>
        <translation>ein Helm</translation>
    </message>
    <message>
        <source>a hero has at most %1 items</source>
        <translation>ein Held hat höchstens %1 Gegenstände</translation>
    </message>
    <message>
        <source>a hero in %1 resists stoning only by being polymorphed; give a form, such as &apos;form=xorn&apos;</source>
        <translation>in %1 widersteht man Versteinerung nur verwandelt; gib eine Gestalt an, etwa &apos;form=xorn&apos;</translation>
    </message>
    <message>
        <source>a hero&apos;s text has at most %1 lines, far more than any dumplog</source>
        <translation>der Text eines Helden hat höchstens %1 Zeilen, weit mehr als jedes Dumplog</translation>
    </message>
    <message>
        <source>a hero&apos;s text is at most 2 MiB, far more than any dumplog</source>
        <translation>der Text eines Helden hat höchstens 2 MiB, weit mehr als jedes Dumplog</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>ein Treffer</translation>
    </message>
    <message>
        <source>a hit with a roll of %1</source>
        <translation>ein Treffer mit einem Wurf von %1</translation>
    </message>
    <message>
        <source>a lawful god abhors your undead form</source>
        <translation>ein rechtschaffener Gott verabscheut deine untote Gestalt</translation>
    </message>
    <message>
        <source>a level and Wisdom are taken</source>
        <translation>eine Stufe und Weisheit werden genommen</translation>
    </message>
    <message>
        <source>a list holds at most %1 items</source>
        <translation>eine Liste fasst höchstens %1 Gegenstände</translation>
    </message>
    <message>
        <source>a maze</source>
        <translation>ein Labyrinth</translation>
    </message>
    <message>
        <source>a mimic posing as a boulder</source>
        <translation>ein als Felsbrocken getarnter Mimic</translation>
    </message>
    <message>
        <source>a minion</source>
        <translation>ein Diener</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>ein Fehlschlag</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>ein Monster</translation>
    </message>
    <message>
        <source>a monster appears</source>
        <translation>ein Monster erscheint</translation>
    </message>
    <message>
        <source>a monster comes</source>
        <translation>ein Monster kommt</translation>
    </message>
    <message>
        <source>a monster holds you</source>
        <translation>ein Monster hält dich fest</translation>
    </message>
    <message>
        <source>a monster strikes only with a weapon or a cockatrice corpse, not with the %1</source>
        <translation>ein Monster schlägt nur mit einer Waffe oder einer cockatrice corpse zu, nicht mit %1</translation>
    </message>
    <message>
        <source>a mummy</source>
        <translation>eine Mumie</translation>
    </message>
    <message>
        <source>a mummy rises</source>
        <translation>eine Mumie erhebt sich</translation>
    </message>
    <message>
        <source>a muttered cantrip</source>
        <translation>ein gemurmelter Zauberspruch</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a name has at most %1 characters</source>
        <translation>ein Name hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>a new game has no Luck to bring along; add saved-when, or leave base-luck at 0</source>
        <translation>ein neues Spiel bringt kein Glück mit; gib saved-when an oder lass base-luck bei 0</translation>
    </message>
    <message>
        <source>a notebook holds at most %1 notes</source>
        <translation>ein Notizbuch fasst höchstens %1 Notizen</translation>
    </message>
    <message>
        <source>a pack has at most 52 slots and gold; reduce carrying</source>
        <translation>das Inventar hat höchstens 52 Plätze und Gold; verringere carrying</translation>
    </message>
    <message>
        <source>a pick-axe</source>
        <translation>eine pick-axe</translation>
    </message>
    <message>
        <source>a piece of armor is destroyed</source>
        <translation>ein Rüstungsteil wird zerstört</translation>
    </message>
    <message>
        <source>a piece of your armor is destroyed</source>
        <translation>ein Teil deiner Rüstung wird zerstört</translation>
    </message>
    <message>
        <source>a point of an attribute</source>
        <translation>ein Attributspunkt</translation>
    </message>
    <message>
        <source>a poisoned needle</source>
        <translation>eine vergiftete Nadel</translation>
    </message>
    <message>
        <source>a poisoned needle pricks you</source>
        <translation>eine vergiftete Nadel sticht dich</translation>
    </message>
    <message>
        <source>a potion is destroyed</source>
        <translation>ein Trank wird zerstört</translation>
    </message>
    <message>
        <source>a quarter or less</source>
        <translation>ein Viertel oder weniger</translation>
    </message>
    <message>
        <source>a quarter to half</source>
        <translation>ein Viertel bis zur Hälfte</translation>
    </message>
    <message>
        <source>a quarterstaff</source>
        <translation>einen quarterstaff</translation>
    </message>
    <message>
        <source>a quest leader may catch a quest artifact</source>
        <translation>ein Quest-Anführer kann ein Quest-Artefakt auffangen</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a random potion</source>
        <translation>ein zufälliger Trank</translation>
    </message>
    <message>
        <source>a ring is destroyed</source>
        <translation>ein Ring wird zerstört</translation>
    </message>
    <message>
        <source>a ring, boots, potion or spell of levitation</source>
        <translation>Ring, Stiefel, Trank oder Zauber der Levitation</translation>
    </message>
    <message>
        <source>a saddle</source>
        <translation>ein Sattel</translation>
    </message>
    <message>
        <source>a salamander</source>
        <translation>salamander</translation>
    </message>
    <message>
        <source>a saved hero needs a name</source>
        <translation>ein gespeicherter Held braucht einen Namen</translation>
    </message>
    <message>
        <source>a scroll burns</source>
        <translation>eine Schriftrolle verbrennt</translation>
    </message>
    <message>
        <source>a second weapon needs a first</source>
        <translation>eine Zweitwaffe braucht eine Erstwaffe</translation>
    </message>
    <message>
        <source>a sewer rat appears</source>
        <translation>eine sewer rat erscheint</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>einen Schild</translation>
    </message>
    <message>
        <source>a shifted vampire strikes only as &apos;monster=wolf&apos; or &apos;monster=vampire bat&apos;</source>
        <translation>ein verwandelter Vampir greift nur als &apos;monster=wolf&apos; oder &apos;monster=vampire bat&apos; an</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>ein Stromschlag</translation>
    </message>
    <message>
        <source>a skilled caster aims this spell at a square, at most 10 away</source>
        <translation>wer geübt ist, zielt mit diesem Zauber auf ein höchstens 10 entferntes Feld</translation>
    </message>
    <message>
        <source>a skilled caster must see the square that this spell is aimed at, and be out of the water</source>
        <translation>wer geübt ist, muss das Zielfeld dieses Zaubers sehen und darf nicht im Wasser sein</translation>
    </message>
    <message>
        <source>a spellbook burns</source>
        <translation>ein Zauberbuch verbrennt</translation>
    </message>
    <message>
        <source>a squeaky board needs a can of grease or a potion of oil</source>
        <translation>ein quietschendes Brett braucht can of grease oder potion of oil</translation>
    </message>
    <message>
        <source>a stack holds at most %1 items</source>
        <translation>ein Stapel fasst höchstens %1 Gegenstände</translation>
    </message>
    <message>
        <source>a stack of %1</source>
        <translation>ein Stapel zu %1</translation>
    </message>
    <message>
        <source>a stinking cloud rises</source>
        <translation>eine Stinkwolke steigt auf</translation>
    </message>
    <message>
        <source>a swamp</source>
        <translation>ein Sumpf</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows</source>
        <translation>eine Tabelle darf höchstens %1 Zeilen haben</translation>
    </message>
    <message>
        <source>a tame flying steed</source>
        <translation>ein zahmes fliegendes Reittier</translation>
    </message>
    <message>
        <source>a teleport</source>
        <translation>eine Teleportation</translation>
    </message>
    <message>
        <source>a teleport or an alarm</source>
        <translation>eine Teleportation oder ein Alarm</translation>
    </message>
    <message>
        <source>a tower of flame</source>
        <translation>eine Flammensäule</translation>
    </message>
    <message>
        <source>a tower of flame bursts out</source>
        <translation>eine Flammensäule schießt heraus</translation>
    </message>
    <message>
        <source>a tower of flame erupts</source>
        <translation>eine Flammensäule lodert auf</translation>
    </message>
    <message>
        <source>a trouble</source>
        <translation>ein Leiden</translation>
    </message>
    <message>
        <source>a unicorn catches it; ask throw-gem</source>
        <translation>ein Einhorn fängt das auf; frag throw-gem</translation>
    </message>
    <message>
        <source>a vapor leaves you helpless</source>
        <translation>ein Dampf macht dich hilflos</translation>
    </message>
    <message>
        <source>a vision</source>
        <translation>eine Vision</translation>
    </message>
    <message>
        <source>a wand explodes</source>
        <translation>ein Zauberstab explodiert</translation>
    </message>
    <message>
        <source>a wand of cold, a frost horn, cone of cold or cold breath</source>
        <translation>wand of cold, frost horn, cone of cold oder Kälteodem</translation>
    </message>
    <message>
        <source>a wand of fire, a fire horn, a potion of oil, fireball or fire breath</source>
        <translation>wand of fire, fire horn, potion of oil, fireball oder Feuerodem</translation>
    </message>
    <message>
        <source>a wand of teleportation, or teleport away</source>
        <translation>wand of teleportation oder teleport away</translation>
    </message>
    <message>
        <source>a water demon appears</source>
        <translation>ein water demon erscheint</translation>
    </message>
    <message>
        <source>a water elemental appears</source>
        <translation>ein water elemental erscheint</translation>
    </message>
    <message>
        <source>a water nymph appears</source>
        <translation>eine water nymph erscheint</translation>
    </message>
    <message>
        <source>a wiki comment must name a command that makes a table, such as table or ask</source>
        <translation>ein Wiki-Kommentar muss einen Befehl nennen, der eine Tabelle erzeugt, etwa table oder ask</translation>
    </message>
    <message>
        <source>a wish fails</source>
        <translation>ein Wunsch schlägt fehl</translation>
    </message>
    <message>
        <source>a wish or Luck</source>
        <translation>ein Wunsch oder Glück</translation>
    </message>
    <message>
        <source>a working trap goes off</source>
        <translation>eine scharfe Falle geht los</translation>
    </message>
    <message>
        <source>a xorn</source>
        <translation>xorn</translation>
    </message>
    <message>
        <source>a zombie</source>
        <translation>ein Zombie</translation>
    </message>
    <message>
        <source>a zombie rises</source>
        <translation>ein Zombie erhebt sich</translation>
    </message>
    <message>
        <source>acid</source>
        <translation>Säure</translation>
    </message>
    <message>
        <source>acid burns you</source>
        <translation>Säure verätzt dich</translation>
    </message>
    <message>
        <source>acid resistance</source>
        <translation>Säureresistenz</translation>
    </message>
    <message>
        <source>acidic to eat</source>
        <translation>beim Essen ätzend</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>adornment</source>
        <translation>Schmuck</translation>
    </message>
    <message>
        <source>aggravate monster</source>
        <translation>Monster reizen</translation>
    </message>
    <message>
        <source>aggravation</source>
        <translation>Aufreizen von Monstern</translation>
    </message>
    <message>
        <source>air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>all outcomes</source>
        <translation>alle Ergebnisse</translation>
    </message>
    <message>
        <source>also called %1</source>
        <translation>auch %1 genannt</translation>
    </message>
    <message>
        <source>altar</source>
        <translation>Altar</translation>
    </message>
    <message>
        <source>altar of another alignment</source>
        <translation>Altar einer anderen Gesinnung</translation>
    </message>
    <message>
        <source>altar of random alignment</source>
        <translation>Altar zufälliger Gesinnung</translation>
    </message>
    <message>
        <source>altar of your starting alignment</source>
        <translation>Altar deiner anfänglichen Gesinnung</translation>
    </message>
    <message>
        <source>altar to Moloch</source>
        <translation>Altar des Moloch</translation>
    </message>
    <message>
        <source>amulet</source>
        <translation>Amulett</translation>
    </message>
    <message>
        <source>an SQL statement is text of at most 100 kB</source>
        <translation>eine SQL-Anweisung ist Text von höchstens 100 kB</translation>
    </message>
    <message>
        <source>an amulet of flying, or a flying form</source>
        <translation>ein amulet of flying oder eine fliegende Gestalt</translation>
    </message>
    <message>
        <source>an amulet of magical breathing, or a form that swims or needs no air</source>
        <translation>ein amulet of magical breathing oder eine Gestalt, die schwimmt oder keine Luft braucht</translation>
    </message>
    <message>
        <source>an angry shopkeeper</source>
        <translation>ein wütender Händler</translation>
    </message>
    <message>
        <source>an attribute falls</source>
        <translation>ein Attribut sinkt</translation>
    </message>
    <message>
        <source>an attribute rises</source>
        <translation>ein Attribut steigt</translation>
    </message>
    <message>
        <source>an earth elemental</source>
        <translation>earth elemental</translation>
    </message>
    <message>
        <source>an eel&apos;s grip</source>
        <translation>der Griff eines Aals</translation>
    </message>
    <message>
        <source>an elemental is stronger on its own Plane, and Farlook does not know which you are on; give your hero&apos;s plane</source>
        <translation>ein Elementar ist auf seiner eigenen Elementarebene stärker, und Farlook weiß nicht, auf welcher du bist; gib die Elementarebene deines Helden an</translation>
    </message>
    <message>
        <source>an engraving, sink or altar test</source>
        <translation>einen Gravur-, Spülbecken- oder Altartest</translation>
    </message>
    <message>
        <source>an explosion</source>
        <translation>eine Explosion</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>ein Gegenstand</translation>
    </message>
    <message>
        <source>an item is blessed, uncursed or cursed; give only one of those</source>
        <translation>ein Gegenstand ist blessed, uncursed oder cursed; gib nur eines davon an</translation>
    </message>
    <message>
        <source>an item is cursed or loses its blessing</source>
        <translation>ein Gegenstand wird verflucht oder verliert seinen Segen</translation>
    </message>
    <message>
        <source>an item is disenchanted</source>
        <translation>ein Gegenstand wird entzaubert</translation>
    </message>
    <message>
        <source>an item&apos;s line has at most %1 characters</source>
        <translation>die Zeile eines Gegenstands hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>an offering on another god&apos;s high altar brings lightning and disintegration</source>
        <translation>ein Opfer auf dem Hochaltar eines anderen Gottes bringt Blitz und Desintegration</translation>
    </message>
    <message>
        <source>an oilskin sack that is not cursed</source>
        <translation>ein nicht verfluchter oilskin sack</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>animal shape</source>
        <translation>Tiergestalt</translation>
    </message>
    <message>
        <source>another monster</source>
        <translation>ein anderes Monster</translation>
    </message>
    <message>
        <source>another piece evaporates</source>
        <translation>ein anderes Teil verdampft</translation>
    </message>
    <message>
        <source>another program has locked the knowledge base%1; close it and try again</source>
        <translation>ein anderes Programm hat die Wissensbasis%1 gesperrt; schließ es und versuch es erneut</translation>
    </message>
    <message>
        <source>another weapon is welded to your hand</source>
        <translation>eine andere Waffe klebt an deiner Hand</translation>
    </message>
    <message>
        <source>anti-magic field</source>
        <translation>Antimagiefeld</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>any of %1 kinds</source>
        <translation>eine von %1 Arten</translation>
    </message>
    <message>
        <source>any of: %1</source>
        <translation>beliebige aus: %1</translation>
    </message>
    <message>
        <source>any sleeping monsters wake</source>
        <translation>schlafende Monster wachen auf</translation>
    </message>
    <message>
        <source>apply the %1</source>
        <translation>wende %1 an</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>armor cannot be worn inside a container; use worn=no</source>
        <translation>Rüstung kann nicht in einem Behälter getragen werden; nimm worn=no</translation>
    </message>
    <message>
        <source>armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>armor of yours is destroyed</source>
        <translation>Rüstung von dir wird zerstört</translation>
    </message>
    <message>
        <source>arrow trap</source>
        <translation>Pfeilfalle</translation>
    </message>
    <message>
        <source>artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>ask needs a scenario, such as enchant-armor; &apos;farlook scenarios&apos; lists them</source>
        <translation>ask braucht ein Szenario, etwa enchant-armor; &apos;farlook scenarios&apos; listet sie auf</translation>
    </message>
    <message>
        <source>asking for your own race only remakes you; try then=expires</source>
        <translation>wählst du dein eigenes Volk, wirst du nur neu erschaffen; versuch then=expires</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>schlafend</translation>
    </message>
    <message>
        <source>astral vision</source>
        <translation>Astralsicht</translation>
    </message>
    <message>
        <source>astray</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>at least %1 × %2</source>
        <translation>mindestens %1 × %2</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>mindestens eine</translation>
    </message>
    <message>
        <source>at night it steals intrinsics</source>
        <translation>nachts stiehlt es Intrinsics</translation>
    </message>
    <message>
        <source>at the monster</source>
        <translation>auf das Monster</translation>
    </message>
    <message>
        <source>at yourself</source>
        <translation>auf dich selbst</translation>
    </message>
    <message>
        <source>attacking it in melee brings missiles on you for up to %1 damage</source>
        <translation>greifst du es im Nahkampf an, treffen dich Geschosse mit bis zu %1 Schaden</translation>
    </message>
    <message>
        <source>attacking it in melee can burn you for up to %1 damage</source>
        <translation>greifst du es im Nahkampf an, kannst du bis zu %1 Feuerschaden erleiden</translation>
    </message>
    <message>
        <source>attacking it in melee can freeze you for up to %1 damage</source>
        <translation>greifst du es im Nahkampf an, kannst du bis zu %1 Kälteschaden erleiden</translation>
    </message>
    <message>
        <source>attacking it in melee can paralyse you for long enough to be killed by anything</source>
        <translation>greifst du es im Nahkampf an, kann es dich so lange lähmen, dass jedes Monster dich töten kann</translation>
    </message>
    <message>
        <source>attacking it in melee can paralyse you for up to %1 turns</source>
        <translation>greifst du es im Nahkampf an, kann es dich bis zu %1 Züge lang lähmen</translation>
    </message>
    <message>
        <source>attacking it in melee can shock you for up to %1 damage</source>
        <translation>greifst du es im Nahkampf an, kannst du bis zu %1 Schaden durch einen Stromschlag erleiden</translation>
    </message>
    <message>
        <source>attacking it in melee can stun you</source>
        <translation>greifst du es im Nahkampf an, kann es dich benommen machen</translation>
    </message>
    <message>
        <source>attributes gained</source>
        <translation>gestiegene Attribute</translation>
    </message>
    <message>
        <source>audit takes one file or folder; put a name that has spaces in quotes</source>
        <translation>audit nimmt eine Datei oder einen Ordner; setz einen Namen mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>automatic searching</source>
        <translation>automatisches Suchen</translation>
    </message>
    <message>
        <source>away from you</source>
        <translation>von dir weg</translation>
    </message>
    <message>
        <source>bad SQL: %1</source>
        <translation>fehlerhaftes SQL: %1</translation>
    </message>
    <message>
        <source>bare-handed</source>
        <translation>mit bloßen Händen</translation>
    </message>
    <message>
        <source>base Luck</source>
        <translation>Basisglück</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>Grundkenntnisse</translation>
    </message>
    <message>
        <source>bear trap</source>
        <translation>Bärenfalle</translation>
    </message>
    <message>
        <source>bees</source>
        <translation>Bienen</translation>
    </message>
    <message>
        <source>being stunned</source>
        <translation>Benommenheit</translation>
    </message>
    <message>
        <source>beside free land</source>
        <translation>neben freiem Land</translation>
    </message>
    <message>
        <source>beside the square</source>
        <translation>neben das Feld</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bester</translation>
    </message>
    <message>
        <source>better armor</source>
        <translation>bessere Rüstung</translation>
    </message>
    <message>
        <source>blessed</source>
        <translation>gesegnet</translation>
    </message>
    <message>
        <source>blind</source>
        <translation>blind</translation>
    </message>
    <message>
        <source>blinding resistance</source>
        <translation>Blendresistenz</translation>
    </message>
    <message>
        <source>blindness</source>
        <translation>Blindheit</translation>
    </message>
    <message>
        <source>blows that land</source>
        <translation>Schläge, die treffen</translation>
    </message>
    <message>
        <source>body armor</source>
        <translation>Körperrüstung</translation>
    </message>
    <message>
        <source>body armor and robe</source>
        <translation>Körperrüstung und Robe</translation>
    </message>
    <message>
        <source>body armor: %1</source>
        <translation>Körperrüstung: %1</translation>
    </message>
    <message>
        <source>bonus gained</source>
        <translation>gewonnener Bonus</translation>
    </message>
    <message>
        <source>both hands</source>
        <translation>beide Hände</translation>
    </message>
    <message>
        <source>bottom of the Wizard&apos;s Tower</source>
        <translation>unten im Turm des Zauberers</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>Felsbrocken</translation>
    </message>
    <message>
        <source>boulder in trouble</source>
        <translation>Felsbrocken in misslicher Lage</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>breath</source>
        <translation>Odem</translation>
    </message>
    <message>
        <source>breathing takes 15 energy</source>
        <translation>der Odem kostet 15 Energie</translation>
    </message>
    <message>
        <source>bullet holes riddle the floor</source>
        <translation>der Boden wird durchlöchert</translation>
    </message>
    <message>
        <source>burdened</source>
        <translation>belastet</translation>
    </message>
    <message>
        <source>burned in</source>
        <translation>eingebrannt</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>beschäftigt</translation>
    </message>
    <message>
        <source>buy</source>
        <translation>kaufen</translation>
    </message>
    <message>
        <source>by a portal in a vault, in some games</source>
        <translation>in manchen Spielen durch ein Portal in einer Schatzkammer</translation>
    </message>
    <message>
        <source>by a spell, %1</source>
        <translation>durch einen Zauber: %1</translation>
    </message>
    <message>
        <source>by its breath, %1</source>
        <translation>durch seinen Odem: %1</translation>
    </message>
    <message>
        <source>by the number of boulders, you are in a pit; climb out, and paste the screen again</source>
        <translation>nach der Zahl der Felsbrocken steckst du in einer Grube; klettere heraus und füg den Bildschirm erneut ein</translation>
    </message>
    <message>
        <source>can kill you at these hit points</source>
        <translation>kann dich bei so vielen Trefferpunkten töten</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>cannot be made by naming</source>
        <translation>lässt sich nicht durch Benennen erschaffen</translation>
    </message>
    <message>
        <source>cannot be wished for</source>
        <translation>lässt sich nicht wünschen</translation>
    </message>
    <message>
        <source>cannot follow the tmux pane %1: %2</source>
        <translation>der tmux-Bereich %1 lässt sich nicht verfolgen: %2</translation>
    </message>
    <message>
        <source>cannot list %1: %2</source>
        <translation>%1 lässt sich nicht auflisten: %2</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>der Ordner %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>cannot open the knowledge base %1; build Farlook, or set FARLOOK_DATA to its place</source>
        <translation>die Wissensbasis %1 lässt sich nicht öffnen; bau Farlook oder setz FARLOOK_DATA auf ihren Ort</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>%1 lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>cannot read %1 as a file</source>
        <translation>%1 lässt sich nicht als Datei lesen</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>cannot read the arguments: %1; see --help</source>
        <translation>die Argumente lassen sich nicht lesen: %1; siehe --help</translation>
    </message>
    <message>
        <source>cannot read the batch from standard input</source>
        <translation>die Fragen lassen sich nicht von der Standardeingabe lesen</translation>
    </message>
    <message>
        <source>cannot read the file</source>
        <translation>die Datei lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>cannot use a temporary file: %1</source>
        <translation>eine temporäre Datei lässt sich nicht verwenden: %1</translation>
    </message>
    <message>
        <source>cannot use the knowledge base%1 (%2); build or install Farlook again</source>
        <translation>die Wissensbasis%1 lässt sich nicht verwenden (%2); bau oder installiere Farlook neu</translation>
    </message>
    <message>
        <source>cannot use the saved heroes in %1 (%2); the file is left as it is</source>
        <translation>die gespeicherten Helden in %1 lassen sich nicht verwenden (%2); die Datei bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>%1 lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>cannot write the output: the disk may be full, or the pipe closed</source>
        <translation>die Ausgabe lässt sich nicht schreiben: vielleicht ist die Platte voll oder die Pipe geschlossen</translation>
    </message>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>in %1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>mitgeführt</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>cast %1</source>
        <translation>zaubere %1</translation>
    </message>
    <message>
        <source>cast %1 at yourself</source>
        <translation>zaubere %1 auf dich selbst</translation>
    </message>
    <message>
        <source>change in attributes</source>
        <translation>Änderung der Attribute</translation>
    </message>
    <message>
        <source>change in energy</source>
        <translation>Änderung der Energie</translation>
    </message>
    <message>
        <source>change in hit points</source>
        <translation>Änderung der Trefferpunkte</translation>
    </message>
    <message>
        <source>change in maximum energy</source>
        <translation>Änderung der maximalen Energie</translation>
    </message>
    <message>
        <source>change of alignment record</source>
        <translation>Änderung des Gesinnungswerts</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>chaotisch</translation>
    </message>
    <message>
        <source>chaotic altar</source>
        <translation>chaotischer Altar</translation>
    </message>
    <message>
        <source>charge count</source>
        <translation>Zahl der Ladungen</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>charges used</source>
        <translation>verbrauchte Ladungen</translation>
    </message>
    <message>
        <source>charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>citations</source>
        <translation>Belegart</translation>
    </message>
    <message>
        <source>clairvoyance</source>
        <translation>Hellsicht</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>clings to the ceiling</source>
        <translation>klammert sich an die Decke</translation>
    </message>
    <message>
        <source>close it</source>
        <translation>schließen</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>Kälte</translation>
    </message>
    <message>
        <source>cold resistance</source>
        <translation>Kälteresistenz</translation>
    </message>
    <message>
        <source>collapsing under your load</source>
        <translation>Zusammenbruch unter deiner Last</translation>
    </message>
    <message>
        <source>color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>column %1 must be %2%3</source>
        <translation>Spalte %1 muss %2 sein%3</translation>
    </message>
    <message>
        <source>column &apos;%1&apos;: %2</source>
        <translation>Spalte &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>verwirrt</translation>
    </message>
    <message>
        <source>confused or stunned, you may kick a wall or a bystander instead, and Farlook does not know what is around you</source>
        <translation>verwirrt oder benommen trittst du vielleicht stattdessen eine Wand oder einen Umstehenden, und Farlook weiß nicht, was um dich herum ist</translation>
    </message>
    <message>
        <source>confusing hits</source>
        <translation>verwirrende Treffer</translation>
    </message>
    <message>
        <source>confusion</source>
        <translation>Verwirrung</translation>
    </message>
    <message>
        <source>constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>contact poison</source>
        <translation>Kontaktgift</translation>
    </message>
    <message>
        <source>containers are nested more than %1 deep, which is more than Farlook follows</source>
        <translation>Behälter sind tiefer als %1 verschachtelt, was mehr ist, als Farlook verfolgt</translation>
    </message>
    <message>
        <source>corpses, eggs, tins and globs</source>
        <translation>Leichen, Eier, Dosen und Klumpen</translation>
    </message>
    <message>
        <source>corridor</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>curse status</source>
        <translation>Fluchstatus</translation>
    </message>
    <message>
        <source>curse status of the result</source>
        <translation>Fluchstatus des Ergebnisses</translation>
    </message>
    <message>
        <source>cursed</source>
        <translation>verflucht</translation>
    </message>
    <message>
        <source>cursed fumbling</source>
        <translation>Ungeschick durch einen Fluch</translation>
    </message>
    <message>
        <source>cursed levitation</source>
        <translation>Levitation durch einen Fluch</translation>
    </message>
    <message>
        <source>cursed: %1, blessed: %2</source>
        <translation>verflucht: %1, gesegnet: %2</translation>
    </message>
    <message>
        <source>cursed: it would weld to your hand</source>
        <translation>verflucht: es würde mit deiner Hand verschweißt</translation>
    </message>
    <message>
        <source>curses on what you wear and wield are lifted</source>
        <translation>Flüche auf dem, was du trägst und führst, werden gelöst</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>damage to you</source>
        <translation>Schaden für dich</translation>
    </message>
    <message>
        <source>dangerous to try</source>
        <translation>Ausprobieren ist gefährlich</translation>
    </message>
    <message>
        <source>dart trap</source>
        <translation>Wurfpfeilfalle</translation>
    </message>
    <message>
        <source>deadly illness</source>
        <translation>tödliche Krankheit</translation>
    </message>
    <message>
        <source>deaf</source>
        <translation>taub</translation>
    </message>
    <message>
        <source>deafness</source>
        <translation>Taubheit</translation>
    </message>
    <message>
        <source>defends its wielder</source>
        <translation>schützt, wer es führt</translation>
    </message>
    <message>
        <source>depends on the monster</source>
        <translation>hängt vom Monster ab</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>destroy it</source>
        <translation>zerstören</translation>
    </message>
    <message>
        <source>dexterity</source>
        <translation>Geschicklichkeit</translation>
    </message>
    <message>
        <source>dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>diff needs two games, as in: farlook diff 3.6.7 5.0.0</source>
        <translation>diff braucht zwei Spiele, etwa: farlook diff 3.6.7 5.0.0</translation>
    </message>
    <message>
        <source>digs with a pick</source>
        <translation>gräbt mit einer Spitzhacke</translation>
    </message>
    <message>
        <source>dip the amulet into the %1, and remove it</source>
        <translation>tauche das Amulett in %1 und leg es ab</translation>
    </message>
    <message>
        <source>disguised</source>
        <translation>getarnt</translation>
    </message>
    <message>
        <source>disintegration</source>
        <translation>Desintegration</translation>
    </message>
    <message>
        <source>disintegration resistance</source>
        <translation>Desintegrationsresistenz</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>Versetzung</translation>
    </message>
    <message>
        <source>displeasure</source>
        <translation>Missfallen</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>doorway</source>
        <translation>Türöffnung</translation>
    </message>
    <message>
        <source>double damage</source>
        <translation>doppelter Schaden</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>dragon scales meld only onto a suit, and %1 is none</source>
        <translation>Drachenschuppen verschmelzen nur mit einer Körperrüstung, und %1 ist keine</translation>
    </message>
    <message>
        <source>dragons</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>drain resistance</source>
        <translation>Entzugsresistenz</translation>
    </message>
    <message>
        <source>drains levels</source>
        <translation>entzieht Stufen</translation>
    </message>
    <message>
        <source>drink the %1</source>
        <translation>trink %1</translation>
    </message>
    <message>
        <source>drowned in</source>
        <translation>ertrunken in</translation>
    </message>
    <message>
        <source>dull</source>
        <translation>langweilig</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>each can burst things in your pack, which may kill you even if you resist the blast</source>
        <translation>jede kann Dinge in deinem Gepäck platzen lassen, was dich töten kann, selbst wenn du der Explosion widerstehst</translation>
    </message>
    <message>
        <source>eat the %1</source>
        <translation>iss %1</translation>
    </message>
    <message>
        <source>eating</source>
        <translation>frisst gerade</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death, and Farlook does not know how big the glob is; wait, or give &apos;hunger=not hungry&apos; for the other risks</source>
        <translation>satt zu essen kann dich ersticken lassen, und Farlook weiß nicht, wie groß der Klumpen ist; warte oder gib für die übrigen Risiken &apos;hunger=not hungry&apos; an</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death; say how full you are, as in &apos;nutrition=1200&apos;</source>
        <translation>satt zu essen kann dich ersticken lassen; gib an, wie voll du bist, etwa &apos;nutrition=1200&apos;</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death; wait, or give &apos;hunger=not hungry&apos;</source>
        <translation>satt zu essen kann dich ersticken lassen; warte oder gib &apos;hunger=not hungry&apos; an</translation>
    </message>
    <message>
        <source>eats metal</source>
        <translation>frisst Metall</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>anderswo</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>Verzauberung</translation>
    </message>
    <message>
        <source>enchantment %1</source>
        <translation>Verzauberung %1</translation>
    </message>
    <message>
        <source>enchantment or ink used</source>
        <translation>Verzauberung oder verbrauchte Tinte</translation>
    </message>
    <message>
        <source>energy gained</source>
        <translation>gewonnene Energie</translation>
    </message>
    <message>
        <source>energy regeneration</source>
        <translation>Energieregeneration</translation>
    </message>
    <message>
        <source>engrave Elbereth with a finger</source>
        <translation>schreibe Elbereth mit dem Finger</translation>
    </message>
    <message>
        <source>engraved</source>
        <translation>eingraviert</translation>
    </message>
    <message>
        <source>engraving &quot;%1&quot;</source>
        <translation>Inschrift „%1“</translation>
    </message>
    <message>
        <source>expected %1 fields, found %2</source>
        <translation>%1 Felder erwartet, %2 gefunden</translation>
    </message>
    <message>
        <source>expected a name in quotes, without markup</source>
        <translation>erwartet wird ein Name in Anführungszeichen, ohne Markup</translation>
    </message>
    <message>
        <source>expected tries</source>
        <translation>erwartete Versuche</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>exploded at %1</source>
        <translation>explodiert bei %1</translation>
    </message>
    <message>
        <source>export format</source>
        <translation>Exportformat</translation>
    </message>
    <message>
        <source>export takes one folder; put a name that has spaces in quotes</source>
        <translation>export nimmt einen Ordner; setz einen Namen mit Leerzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>fainting</source>
        <translation>der Ohnmacht nahe</translation>
    </message>
    <message>
        <source>fake Wizard&apos;s Tower</source>
        <translation>falscher Turm des Zauberers</translation>
    </message>
    <message>
        <source>falling rock trap</source>
        <translation>Steinschlagfalle</translation>
    </message>
    <message>
        <source>female</source>
        <translation>weiblich</translation>
    </message>
    <message>
        <source>field %1 must be at most 2000 printable ASCII characters</source>
        <translation>Feld %1 darf höchstens 2000 druckbare ASCII-Zeichen haben</translation>
    </message>
    <message>
        <source>fighting under your load wears you down</source>
        <translation>der Kampf unter deiner Last zehrt an dir</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>fire melts the ice under you, and you may drown; ask enter-water</source>
        <translation>Feuer schmilzt das Eis unter dir, und du kannst ertrinken; frage enter-water</translation>
    </message>
    <message>
        <source>fire resistance</source>
        <translation>Feuerresistenz</translation>
    </message>
    <message>
        <source>fire trap</source>
        <translation>Feuerfalle</translation>
    </message>
    <message>
        <source>first quarter</source>
        <translation>erstes Viertel</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>flames fly from the wand</source>
        <translation>Flammen schlagen aus dem Zauberstab</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>Spiegelung</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>follow needs either --tmux PANE or --ttyrec FILE</source>
        <translation>follow braucht entweder --tmux BEREICH oder --ttyrec DATEI</translation>
    </message>
    <message>
        <source>follows you to other levels</source>
        <translation>folgt dir auf andere Ebenen</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>food poisoned</source>
        <translation>Lebensmittelvergiftung</translation>
    </message>
    <message>
        <source>for water on a lit or greased potion, ask wet-item</source>
        <translation>für Wasser auf einem brennenden oder gefetteten Trank frag wet-item</translation>
    </message>
    <message>
        <source>form</source>
        <translation>Gestalt</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>free action</source>
        <translation>Bewegungsfreiheit</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>frisch</translation>
    </message>
    <message>
        <source>fruit falls</source>
        <translation>Obst fällt herab</translation>
    </message>
    <message>
        <source>fruits</source>
        <translation>Früchte</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>full moon</source>
        <translation>Vollmond</translation>
    </message>
    <message>
        <source>fully identified</source>
        <translation>ganz identifiziert</translation>
    </message>
    <message>
        <source>fumbling</source>
        <translation>Ungeschick</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>gas stuns you and makes you hallucinate</source>
        <translation>Gas macht dich benommen und lässt dich halluzinieren</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>gems and glass</source>
        <translation>Edelsteine und Glas</translation>
    </message>
    <message>
        <source>general store</source>
        <translation>Gemischtwarenladen</translation>
    </message>
    <message>
        <source>give 1 to %1 quotes for one item</source>
        <translation>gib 1 bis %1 Preisangaben für einen Gegenstand an</translation>
    </message>
    <message>
        <source>give a number of gold pieces, or &apos;smaller&apos; or &apos;larger&apos;</source>
        <translation>gib eine Zahl von Goldstücken an, oder &apos;smaller&apos; oder &apos;larger&apos;</translation>
    </message>
    <message>
        <source>give a number of gold pieces, such as 400</source>
        <translation>gib eine Zahl von Goldstücken an, etwa 400</translation>
    </message>
    <message>
        <source>give a potion, a unicorn horn or an amethyst, not %1</source>
        <translation>nenne einen Trank, ein unicorn horn oder einen amethyst, nicht %1</translation>
    </message>
    <message>
        <source>give a ring by its look, as in &apos;diamond ring&apos;: that decides whether it can carve</source>
        <translation>nenne einen Ring nach seinem Aussehen, etwa &apos;diamond ring&apos;: davon hängt ab, ob er ritzen kann</translation>
    </message>
    <message>
        <source>give a ring or an ordinary amulet, not %1</source>
        <translation>nenne einen Ring oder ein gewöhnliches Amulett, nicht %1</translation>
    </message>
    <message>
        <source>give a scroll other than mail, as in &apos;scroll of fire&apos;</source>
        <translation>nenne eine Schriftrolle außer mail, etwa &apos;scroll of fire&apos;</translation>
    </message>
    <message>
        <source>give a spellbook that is no novel or Book of the Dead, as in &apos;spellbook of identify&apos;</source>
        <translation>nenne ein Zauberbuch außer novel und Book of the Dead, etwa &apos;spellbook of identify&apos;</translation>
    </message>
    <message>
        <source>give a valuable gem or a piece of glass, such as &apos;ruby&apos;</source>
        <translation>nenne einen wertvollen Edelstein oder ein Stück Glas, etwa &apos;ruby&apos;</translation>
    </message>
    <message>
        <source>give a wand of magic missile, fire, cold, sleep, death, lightning or striking, or a fire or frost horn</source>
        <translation>nenne wand of magic missile, fire, cold, sleep, death, lightning oder striking, oder fire horn oder frost horn</translation>
    </message>
    <message>
        <source>give a wand that harms or changes a monster, such as striking, sleep or death</source>
        <translation>nenne einen Zauberstab, der einem Monster schadet oder es verändert, etwa striking, sleep oder death</translation>
    </message>
    <message>
        <source>give a weapon other than a boomerang, a gem or a stone</source>
        <translation>nenne eine Waffe außer boomerang, einen Edelstein oder einen Stein</translation>
    </message>
    <message>
        <source>give either a monster that breathes, or the wand or horn that a monster uses</source>
        <translation>nenne entweder ein Monster mit Odem oder den Zauberstab oder das Horn, das ein Monster benutzt</translation>
    </message>
    <message>
        <source>give either a wand, as in item=&quot;wand of sleep&quot;, or a spell, as in spell=&quot;force bolt&quot;</source>
        <translation>nenne entweder einen Zauberstab, etwa item=&quot;wand of sleep&quot;, oder einen Zauber, etwa spell=&quot;force bolt&quot;</translation>
    </message>
    <message>
        <source>give just the kind, &apos;%1&apos;</source>
        <translation>nenne nur die Art, &apos;%1&apos;</translation>
    </message>
    <message>
        <source>give one SQL statement at a time</source>
        <translation>gib immer nur eine SQL-Anweisung an</translation>
    </message>
    <message>
        <source>give the levels lost each time, from 1 to 4, as in 1,3,2</source>
        <translation>gib die jeweils verlorenen Ebenen von 1 bis 4 an, etwa 1,3,2</translation>
    </message>
    <message>
        <source>give the saddle, as in &apos;cursed saddle&apos;</source>
        <translation>gib den Sattel an, etwa &apos;cursed saddle&apos;</translation>
    </message>
    <message>
        <source>give the wand&apos;s recharges and charges (up to 99), as in &apos;%1 (0:2)&apos;</source>
        <translation>gib Aufladungen und Ladungen (bis 99) des Zauberstabs an, etwa &apos;%1 (0:2)&apos;</translation>
    </message>
    <message>
        <source>glowing hands</source>
        <translation>leuchtende Hände</translation>
    </message>
    <message>
        <source>gold and mail never become anything else</source>
        <translation>Gold und Post werden nie zu etwas anderem</translation>
    </message>
    <message>
        <source>gold paid</source>
        <translation>gezahltes Gold</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>grabbed</source>
        <translation>umschlungen</translation>
    </message>
    <message>
        <source>grand master</source>
        <translation>Großmeister</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>grease on your helmet</source>
        <translation>Fett auf deinem Helm</translation>
    </message>
    <message>
        <source>half physical damage</source>
        <translation>halber körperlicher Schaden</translation>
    </message>
    <message>
        <source>half spell damage</source>
        <translation>halber Zauberschaden</translation>
    </message>
    <message>
        <source>half to three quarters</source>
        <translation>die Hälfte bis drei Viertel</translation>
    </message>
    <message>
        <source>hallucinating</source>
        <translation>halluzinierend</translation>
    </message>
    <message>
        <source>hallucination</source>
        <translation>Halluzination</translation>
    </message>
    <message>
        <source>hallucination resistance</source>
        <translation>Halluzinationsresistenz</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>hart</translation>
    </message>
    <message>
        <source>has a special attack</source>
        <translation>hat einen Spezialangriff</translation>
    </message>
    <message>
        <source>has a time zone; leave it out, and give the local time of the machine that runs the game</source>
        <translation>enthält eine Zeitzone; lass sie weg und gib die Ortszeit des Rechners an, auf dem das Spiel läuft</translation>
    </message>
    <message>
        <source>has an enchantment or charges</source>
        <translation>hat Verzauberung oder Ladungen</translation>
    </message>
    <message>
        <source>has no such time of day; give one from 00:00 to 23:59</source>
        <translation>nennt eine Uhrzeit, die es nicht gibt; gib eine von 00:00 bis 23:59 an</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>held</source>
        <translation>festgehalten</translation>
    </message>
    <message>
        <source>helps you search</source>
        <translation>hilft beim Suchen</translation>
    </message>
    <message>
        <source>her Charisma is not known, so the price cannot be noted; give --charisma</source>
        <translation>das Charisma ist nicht bekannt, daher lässt sich der Preis nicht notieren; gib --charisma an</translation>
    </message>
    <message>
        <source>hides under objects</source>
        <translation>versteckt sich unter Gegenständen</translation>
    </message>
    <message>
        <source>hit points</source>
        <translation>Trefferpunkte</translation>
    </message>
    <message>
        <source>hit points gained</source>
        <translation>gewonnene Trefferpunkte</translation>
    </message>
    <message>
        <source>hit points left</source>
        <translation>verbleibende Trefferpunkte</translation>
    </message>
    <message>
        <source>hit points: %1</source>
        <translation>Trefferpunkte: %1</translation>
    </message>
    <message>
        <source>hitting it can paralyse you</source>
        <translation>ein Treffer gegen es kann dich lähmen</translation>
    </message>
    <message>
        <source>hitting it corrodes an iron or copper weapon</source>
        <translation>triffst du es, korrodiert eine Waffe aus Eisen oder Kupfer</translation>
    </message>
    <message>
        <source>hitting it drains your weapon&apos;s enchantment</source>
        <translation>triffst du es, verliert deine Waffe an Verzauberung</translation>
    </message>
    <message>
        <source>hitting it has an effect of its own (%1)</source>
        <translation>ein Treffer gegen es hat eine eigene Wirkung (%1)</translation>
    </message>
    <message>
        <source>hitting it in melee can corrode your gear, and its acid does up to %1 damage</source>
        <translation>triffst du es im Nahkampf, kann deine Ausrüstung korrodieren, und seine Säure verursacht bis zu %1 Schaden</translation>
    </message>
    <message>
        <source>hitting it rusts an iron weapon</source>
        <translation>triffst du es, rostet eine Waffe aus Eisen</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>hält ein Monster fest</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>holy water or remove curse</source>
        <translation>Weihwasser oder remove curse</translation>
    </message>
    <message>
        <source>hostile</source>
        <translation>feindlich</translation>
    </message>
    <message>
        <source>how it writes depends on what it is; name it, as in &apos;%1&apos;</source>
        <translation>wie es schreibt, hängt davon ab, was es ist; nenne es, etwa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>human shape</source>
        <translation>Menschengestalt</translation>
    </message>
    <message>
        <source>hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>hungrig</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>ice cubes drop</source>
        <translation>Eiswürfel fallen herab</translation>
    </message>
    <message>
        <source>ice over a moat</source>
        <translation>Eis über einem Wassergraben</translation>
    </message>
    <message>
        <source>ice over a pool</source>
        <translation>Eis über einem Teich</translation>
    </message>
    <message>
        <source>if it did not heal: %1</source>
        <translation>wenn es nicht heilte: %1</translation>
    </message>
    <message>
        <source>if it has swallowed you, it may finish digesting you on any turn, and Farlook does not know which</source>
        <translation>wenn es dich verschluckt hat, kann es dich in jedem Zug fertig verdauen, und Farlook weiß nicht, in welchem</translation>
    </message>
    <message>
        <source>if you are polymorphed, %1 blasts you anew, for up to %2 hit points in all, and Farlook cannot tell whether your changed body would outlive that; put it down or in a bag first</source>
        <translation>wirst du verwandelt, versetzt dir %1 erneut einen Schlag von insgesamt bis zu %2 Trefferpunkten, und Farlook kann nicht sagen, ob dein veränderter Körper das überlebt; leg es vorher ab oder in eine Tasche</translation>
    </message>
    <message>
        <source>if you are polymorphed, %1 blasts you anew, which may kill you; give the hit points that you had before you took this form</source>
        <translation>wirst du verwandelt, versetzt dir %1 erneut einen Schlag, der dich töten kann; gib die Trefferpunkte an, die du vor dieser Gestalt hattest</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>krank</translation>
    </message>
    <message>
        <source>improvise on the %1, at yourself</source>
        <translation>improvisiere auf %1, auf dich selbst gerichtet</translation>
    </message>
    <message>
        <source>in %1 its level rests on more than Farlook knows of where you are</source>
        <translation>in %1 hängt seine Stufe von mehr ab, als Farlook über deinen Ort weiß</translation>
    </message>
    <message>
        <source>in %1 of games</source>
        <translation>in %1 der Spiele</translation>
    </message>
    <message>
        <source>in %1 the safe limit of this hero&apos;s %2 depends on more than Farlook asks</source>
        <translation>in %1 hängt die sichere Grenze für %2 dieses Helden von mehr ab, als Farlook fragt</translation>
    </message>
    <message>
        <source>in %1 the wand may explode with a force that follows the maximum hit points that you had before you took this form; give them</source>
        <translation>in %1 kann der Zauberstab mit einer Wucht explodieren, die von den maximalen Trefferpunkten abhängt, die du vor dieser Gestalt hattest; gib sie an</translation>
    </message>
    <message>
        <source>in a demon&apos;s form the very idea of praying to that god is repugnant to you</source>
        <translation>in Dämonengestalt widert dich schon der Gedanke an, zu diesem Gott zu beten</translation>
    </message>
    <message>
        <source>in a new form that corpse may turn you to stone, which Farlook does not follow; put it away first</source>
        <translation>in neuer Gestalt kann dich dieser Kadaver versteinern, was Farlook nicht verfolgt; leg ihn zuerst weg</translation>
    </message>
    <message>
        <source>in a pit or in lava the boulder hurts you again, whatever your helmet, and Farlook does not follow that</source>
        <translation>in einer Grube oder in Lava verletzt dich der Felsbrocken trotz Helm ein zweites Mal, und das verfolgt Farlook nicht</translation>
    </message>
    <message>
        <source>in lava</source>
        <translation>in Lava</translation>
    </message>
    <message>
        <source>in the dust</source>
        <translation>im Staub</translation>
    </message>
    <message>
        <source>in the portcullis</source>
        <translation>im Fallgitter</translation>
    </message>
    <message>
        <source>in this game what %1 does when thrown depends on your last roll in melee</source>
        <translation>in diesem Spiel hängt die Wirkung von %1 beim Werfen von deinem letzten Nahkampfwurf ab</translation>
    </message>
    <message>
        <source>indexes must start at 0 or more and rise from line to line</source>
        <translation>Indizes müssen bei 0 oder mehr beginnen und von Zeile zu Zeile steigen</translation>
    </message>
    <message>
        <source>infravision</source>
        <translation>Infravision</translation>
    </message>
    <message>
        <source>inside something</source>
        <translation>in einem Behältnis</translation>
    </message>
    <message>
        <source>intelligence</source>
        <translation>Intelligenz</translation>
    </message>
    <message>
        <source>into a hole</source>
        <translation>in ein Loch</translation>
    </message>
    <message>
        <source>into a pit</source>
        <translation>in eine Grube</translation>
    </message>
    <message>
        <source>intrinsic gained</source>
        <translation>erhaltenes Intrinsic</translation>
    </message>
    <message>
        <source>intrinsic lost</source>
        <translation>verlorenes Intrinsic</translation>
    </message>
    <message>
        <source>invisibility</source>
        <translation>Unsichtbarkeit</translation>
    </message>
    <message>
        <source>invoked</source>
        <translation>angerufen</translation>
    </message>
    <message>
        <source>iron bars</source>
        <translation>Eisengitter</translation>
    </message>
    <message>
        <source>is ambiguous, since either the day or the month may come first; write %1 or %2</source>
        <translation>ist mehrdeutig, da Tag oder Monat zuerst stehen kann; schreib %1 oder %2</translation>
    </message>
    <message>
        <source>is not a date with a day, a month and a four-digit year; write it as 2026-12-24 or 24 Dec 2026</source>
        <translation>ist kein Datum mit Tag, Monat und vierstelligem Jahr; schreib es als 2026-12-24 oder 24 Dec 2026</translation>
    </message>
    <message>
        <source>is not a day of the calendar; the nearest is %1</source>
        <translation>ist kein Tag des Kalenders; am nächsten liegt %1</translation>
    </message>
    <message>
        <source>is outside the years %1..%2; the nearest is %3</source>
        <translation>liegt außerhalb der Jahre %1..%2; am nächsten liegt %3</translation>
    </message>
    <message>
        <source>it attacks with its gaze</source>
        <translation>es greift mit seinem Blick an</translation>
    </message>
    <message>
        <source>it barks</source>
        <translation>es bellt</translation>
    </message>
    <message>
        <source>it becomes peaceful, but not tame</source>
        <translation>es wird friedlich, aber nicht zahm</translation>
    </message>
    <message>
        <source>it becomes something magical</source>
        <translation>es wird zu etwas Magischem</translation>
    </message>
    <message>
        <source>it brings more monsters</source>
        <translation>es holt weitere Monster herbei</translation>
    </message>
    <message>
        <source>it calls for help</source>
        <translation>es ruft um Hilfe</translation>
    </message>
    <message>
        <source>it can be cut in two</source>
        <translation>es kann entzweigeschnitten werden</translation>
    </message>
    <message>
        <source>it can boil your %1, whose vapor disables you</source>
        <translation>es kann %1 in deinem Gepäck zum Kochen bringen, und der Dampf setzt dich außer Gefecht</translation>
    </message>
    <message>
        <source>it can destroy your %1</source>
        <translation>es kann %1 an deiner Hand zerstören</translation>
    </message>
    <message>
        <source>it can paralyse you</source>
        <translation>es kann dich lähmen</translation>
    </message>
    <message>
        <source>it can put you to sleep</source>
        <translation>es kann dich einschläfern</translation>
    </message>
    <message>
        <source>it can turn you to stone</source>
        <translation>es kann dich versteinern</translation>
    </message>
    <message>
        <source>it cannot hurt you</source>
        <translation>es kann dir nicht schaden</translation>
    </message>
    <message>
        <source>it casts spells</source>
        <translation>es zaubert</translation>
    </message>
    <message>
        <source>it changes places with you</source>
        <translation>es tauscht mit dir den Platz</translation>
    </message>
    <message>
        <source>it changes shape</source>
        <translation>es wechselt die Gestalt</translation>
    </message>
    <message>
        <source>it changes shape and summons help</source>
        <translation>es wechselt die Gestalt und ruft Hilfe</translation>
    </message>
    <message>
        <source>it chokes you, and must come off at once</source>
        <translation>es würgt dich und muss sofort abgelegt werden</translation>
    </message>
    <message>
        <source>it comes cancelled</source>
        <translation>es kommt annulliert</translation>
    </message>
    <message>
        <source>it comes cursed, unasked</source>
        <translation>es kommt ungebeten verflucht</translation>
    </message>
    <message>
        <source>it comes erodeproof</source>
        <translation>es ist erosionsfest</translation>
    </message>
    <message>
        <source>it comes from a newer Farlook</source>
        <translation>sie stammt von einem neueren Farlook</translation>
    </message>
    <message>
        <source>it comes greased</source>
        <translation>es ist eingefettet</translation>
    </message>
    <message>
        <source>it corrodes iron and copper armor</source>
        <translation>es lässt Rüstung aus Eisen und Kupfer korrodieren</translation>
    </message>
    <message>
        <source>it costs %1 gold</source>
        <translation>es kostet %1 Gold</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>es stirbt</translation>
    </message>
    <message>
        <source>it dies of %1 damage</source>
        <translation>es stirbt an %1 Schaden</translation>
    </message>
    <message>
        <source>it digests you if you stay swallowed</source>
        <translation>es verdaut dich, wenn du verschlungen bleibst</translation>
    </message>
    <message>
        <source>it disagrees with the traits, which say &apos;%1&apos;</source>
        <translation>das widerspricht den Merkmalen, die &apos;%1&apos; ergeben</translation>
    </message>
    <message>
        <source>it divides</source>
        <translation>es teilt sich</translation>
    </message>
    <message>
        <source>it does not howl</source>
        <translation>es heult nicht</translation>
    </message>
    <message>
        <source>it does not show its enchantment; give it, as in &apos;item=+2%1&apos;</source>
        <translation>es zeigt seine Verzauberung nicht; gib sie an, etwa &apos;item=+2%1&apos;</translation>
    </message>
    <message>
        <source>it does not work</source>
        <translation>es wirkt nicht</translation>
    </message>
    <message>
        <source>it drains levels</source>
        <translation>es entzieht Stufen</translation>
    </message>
    <message>
        <source>it drains your armor&apos;s enchantment</source>
        <translation>es entzieht deiner Rüstung Verzauberung</translation>
    </message>
    <message>
        <source>it drains your energy</source>
        <translation>es entzieht dir Energie</translation>
    </message>
    <message>
        <source>it drains your life force</source>
        <translation>es entzieht dir Lebenskraft</translation>
    </message>
    <message>
        <source>it eats your brain</source>
        <translation>es frisst dein Gehirn</translation>
    </message>
    <message>
        <source>it ends in animal shape</source>
        <translation>es hat am Ende Tiergestalt</translation>
    </message>
    <message>
        <source>it ends in human shape</source>
        <translation>es hat am Ende Menschengestalt</translation>
    </message>
    <message>
        <source>it engulfs you</source>
        <translation>es verschlingt dich</translation>
    </message>
    <message>
        <source>it evaporates</source>
        <translation>es verdampft</translation>
    </message>
    <message>
        <source>it explodes</source>
        <translation>es explodiert</translation>
    </message>
    <message>
        <source>it explodes when killed, for up to %1 damage to all next to it</source>
        <translation>es explodiert, wenn es getötet wird, mit bis zu %1 Schaden für alle daneben</translation>
    </message>
    <message>
        <source>it feeds on your warmth and divides</source>
        <translation>es nährt sich von deiner Wärme und teilt sich</translation>
    </message>
    <message>
        <source>it gains charges or fuel</source>
        <translation>es gewinnt Ladungen oder Brennstoff</translation>
    </message>
    <message>
        <source>it gains nothing</source>
        <translation>es gewinnt nichts</translation>
    </message>
    <message>
        <source>it gives you a shock</source>
        <translation>es versetzt dir einen Stromschlag</translation>
    </message>
    <message>
        <source>it goes blank</source>
        <translation>die Schrift verschwindet</translation>
    </message>
    <message>
        <source>it goes dark around you</source>
        <translation>um dich wird es dunkel</translation>
    </message>
    <message>
        <source>it growls</source>
        <translation>es knurrt</translation>
    </message>
    <message>
        <source>it has a DOCTYPE, and Farlook loads no entities</source>
        <translation>er hat einen DOCTYPE, und Farlook lädt keine Entitäten</translation>
    </message>
    <message>
        <source>it has a charge left</source>
        <translation>er hat noch eine Ladung</translation>
    </message>
    <message>
        <source>it has a control character, which a dump cannot hold</source>
        <translation>sie enthält ein Steuerzeichen, das ein Dump nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>it has enough charges left</source>
        <translation>es sind noch genug Ladungen übrig</translation>
    </message>
    <message>
        <source>it has useful magic</source>
        <translation>es hat nützliche Magie</translation>
    </message>
    <message>
        <source>it hits you</source>
        <translation>es trifft dich</translation>
    </message>
    <message>
        <source>it howls</source>
        <translation>es heult</translation>
    </message>
    <message>
        <source>it includes the gifts, so it is at least %1</source>
        <translation>die Geschenke zählen mit, also sind es mindestens %1</translation>
    </message>
    <message>
        <source>it is +0</source>
        <translation>es ist +0</translation>
    </message>
    <message>
        <source>it is Friday the 13th</source>
        <translation>es ist Freitag, der 13.</translation>
    </message>
    <message>
        <source>it is a holiday</source>
        <translation>es ist ein Feiertag</translation>
    </message>
    <message>
        <source>it is an artifact</source>
        <translation>es ist ein Artefakt</translation>
    </message>
    <message>
        <source>it is an ordinary day</source>
        <translation>es ist ein gewöhnlicher Tag</translation>
    </message>
    <message>
        <source>it is as full as a new one can be</source>
        <translation>es ist so voll, wie ein neues sein kann</translation>
    </message>
    <message>
        <source>it is as full as such a wand can be</source>
        <translation>er ist so voll, wie ein solcher Zauberstab sein kann</translation>
    </message>
    <message>
        <source>it is asleep</source>
        <translation>es schläft</translation>
    </message>
    <message>
        <source>it is blessed</source>
        <translation>es ist gesegnet</translation>
    </message>
    <message>
        <source>it is cursed</source>
        <translation>es ist verflucht</translation>
    </message>
    <message>
        <source>it is cursed, and will not come off</source>
        <translation>es ist verflucht und lässt sich nicht ablegen</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>it is daytime, and the moon is neither new nor full</source>
        <translation>es ist Tag, und es ist weder Neumond noch Vollmond</translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation>es wird zerstört</translation>
    </message>
    <message>
        <source>it is diluted</source>
        <translation>es wird verdünnt</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>er ist leer</translation>
    </message>
    <message>
        <source>it is eroded</source>
        <translation>es ist erodiert</translation>
    </message>
    <message>
        <source>it is given twice; keep one</source>
        <translation>das ist zweimal angegeben; behalte eines</translation>
    </message>
    <message>
        <source>it is greased</source>
        <translation>es ist eingefettet</translation>
    </message>
    <message>
        <source>it is locked</source>
        <translation>es ist verschlossen</translation>
    </message>
    <message>
        <source>it is neither an item nor a status line</source>
        <translation>das ist weder ein Gegenstand noch eine Statuszeile</translation>
    </message>
    <message>
        <source>it is night</source>
        <translation>es ist Nacht</translation>
    </message>
    <message>
        <source>it is no item of %1</source>
        <translation>das ist kein Gegenstand aus %1</translation>
    </message>
    <message>
        <source>it is not a file of heroes</source>
        <translation>das ist keine Datei mit Helden</translation>
    </message>
    <message>
        <source>it is not affected</source>
        <translation>es bleibt unberührt</translation>
    </message>
    <message>
        <source>it is not cursed</source>
        <translation>es ist nicht verflucht</translation>
    </message>
    <message>
        <source>it is peaceful</source>
        <translation>es ist friedlich</translation>
    </message>
    <message>
        <source>it is poisoned</source>
        <translation>es ist vergiftet</translation>
    </message>
    <message>
        <source>it is proof against erosion</source>
        <translation>es ist erosionsfest</translation>
    </message>
    <message>
        <source>it is required, as in &apos;%1=%2&apos;</source>
        <translation>das muss angegeben werden, etwa &apos;%1=%2&apos;</translation>
    </message>
    <message>
        <source>it is rustproof, so you would spit it out and be stunned</source>
        <translation>es ist rostfest, du würdest es also ausspucken und benommen werden</translation>
    </message>
    <message>
        <source>it is slain outright</source>
        <translation>es wird auf der Stelle getötet</translation>
    </message>
    <message>
        <source>it is tamed</source>
        <translation>es wird gezähmt</translation>
    </message>
    <message>
        <source>it is the midnight hour</source>
        <translation>es ist die Mitternachtsstunde</translation>
    </message>
    <message>
        <source>it is too soon, and your god is angered</source>
        <translation>es ist zu früh, und dein Gott wird zornig</translation>
    </message>
    <message>
        <source>it is trapped</source>
        <translation>es hat eine Falle</translation>
    </message>
    <message>
        <source>it is under your %1</source>
        <translation>es steckt unter %1</translation>
    </message>
    <message>
        <source>it is unharmed</source>
        <translation>es bleibt unversehrt</translation>
    </message>
    <message>
        <source>it keeps its shape</source>
        <translation>es behält seine Gestalt</translation>
    </message>
    <message>
        <source>it kills you again once your amulet is used up</source>
        <translation>es tötet dich erneut, nachdem dein Amulett verbraucht ist</translation>
    </message>
    <message>
        <source>it kills you by eating your brain once your Intelligence is 3</source>
        <translation>es frisst dein Gehirn und tötet dich damit, sobald deine Intelligenz 3 ist</translation>
    </message>
    <message>
        <source>it lands next to you</source>
        <translation>es landet neben dir</translation>
    </message>
    <message>
        <source>it leaves a corpse</source>
        <translation>er hinterlässt eine Leiche</translation>
    </message>
    <message>
        <source>it leaves neither corpse nor scales</source>
        <translation>er hinterlässt weder Leiche noch Schuppen</translation>
    </message>
    <message>
        <source>it leaves scales</source>
        <translation>er hinterlässt Schuppen</translation>
    </message>
    <message>
        <source>it lets out poison gas</source>
        <translation>es verströmt Giftgas</translation>
    </message>
    <message>
        <source>it lights up around you</source>
        <translation>um dich wird es hell</translation>
    </message>
    <message>
        <source>it loses charges or fuel</source>
        <translation>es verliert Ladungen oder Brennstoff</translation>
    </message>
    <message>
        <source>it makes no sound</source>
        <translation>es gibt keinen Laut von sich</translation>
    </message>
    <message>
        <source>it matters only under dragon scales, in games where they meld; leave it out</source>
        <translation>das zählt nur unter Drachenschuppen, in Spielen, in denen sie verschmelzen; lass es weg</translation>
    </message>
    <message>
        <source>it may seduce you, and take off your armor</source>
        <translation>es kann dich verführen und dir die Rüstung ausziehen</translation>
    </message>
    <message>
        <source>it misses you</source>
        <translation>es verfehlt dich</translation>
    </message>
    <message>
        <source>it must be at least %1 for a trap at this depth</source>
        <translation>für eine Falle in dieser Tiefe muss das mindestens %1 sein</translation>
    </message>
    <message>
        <source>it must be at least your depth, %1</source>
        <translation>das muss mindestens deine Tiefe sein, %1</translation>
    </message>
    <message>
        <source>it needs an item</source>
        <translation>hier fehlt ein Gegenstand</translation>
    </message>
    <message>
        <source>it needs both hands, and your shield is cursed</source>
        <translation>dafür brauchst du beide Hände, und dein Schild ist verflucht</translation>
    </message>
    <message>
        <source>it needs strength=18</source>
        <translation>dazu gehört strength=18</translation>
    </message>
    <message>
        <source>it only attacks</source>
        <translation>es greift nur an</translation>
    </message>
    <message>
        <source>it polymorphs</source>
        <translation>es verwandelt sich</translation>
    </message>
    <message>
        <source>it reflects the ray</source>
        <translation>es reflektiert den Strahl</translation>
    </message>
    <message>
        <source>it resists</source>
        <translation>es widersteht</translation>
    </message>
    <message>
        <source>it returns to your hand</source>
        <translation>es kehrt in deine Hand zurück</translation>
    </message>
    <message>
        <source>it rots organic armor</source>
        <translation>es lässt organische Rüstung verrotten</translation>
    </message>
    <message>
        <source>it rusts</source>
        <translation>es rostet</translation>
    </message>
    <message>
        <source>it rusts iron armor</source>
        <translation>es lässt Rüstung aus Eisen rosten</translation>
    </message>
    <message>
        <source>it saps an attribute</source>
        <translation>es schwächt ein Attribut</translation>
    </message>
    <message>
        <source>it searches or maps the level for you</source>
        <translation>es durchsucht oder kartiert die Ebene für dich</translation>
    </message>
    <message>
        <source>it seduces</source>
        <translation>es verführt</translation>
    </message>
    <message>
        <source>it seduces you, and tries to undress you</source>
        <translation>es verführt dich und versucht, dich auszuziehen</translation>
    </message>
    <message>
        <source>it shrieks</source>
        <translation>es kreischt</translation>
    </message>
    <message>
        <source>it slips off</source>
        <translation>es rutscht ab</translation>
    </message>
    <message>
        <source>it spits acid</source>
        <translation>es spuckt Säure</translation>
    </message>
    <message>
        <source>it spits blinding venom</source>
        <translation>es spuckt Gift, das blind macht</translation>
    </message>
    <message>
        <source>it squeaks</source>
        <translation>es quiekt</translation>
    </message>
    <message>
        <source>it stays hidden</source>
        <translation>es bleibt verborgen</translation>
    </message>
    <message>
        <source>it stays hostile</source>
        <translation>es bleibt feindselig</translation>
    </message>
    <message>
        <source>it stays in human shape</source>
        <translation>es bleibt in Menschengestalt</translation>
    </message>
    <message>
        <source>it steals and runs</source>
        <translation>es stiehlt und flieht</translation>
    </message>
    <message>
        <source>it steals from you</source>
        <translation>es bestiehlt dich</translation>
    </message>
    <message>
        <source>it steals gold that you carry openly</source>
        <translation>es stiehlt Gold, das du offen bei dir trägst</translation>
    </message>
    <message>
        <source>it steals the Amulet, quest artifacts and the tools of the invocation</source>
        <translation>es stiehlt das Amulett, Quest-Artefakte und die Gegenstände für das Ritual</translation>
    </message>
    <message>
        <source>it steals your things, even those in use</source>
        <translation>es stiehlt deine Sachen, selbst solche in Gebrauch</translation>
    </message>
    <message>
        <source>it strangles you, unless you pray or lift its curse at once</source>
        <translation>es erwürgt dich, wenn du nicht sofort betest oder seinen Fluch löst</translation>
    </message>
    <message>
        <source>it takes away intrinsic speed</source>
        <translation>es nimmt dir das Intrinsic Schnelligkeit</translation>
    </message>
    <message>
        <source>it takes effect</source>
        <translation>es wirkt</translation>
    </message>
    <message>
        <source>it takes hit points</source>
        <translation>es kostet Trefferpunkte</translation>
    </message>
    <message>
        <source>it takes hold of you</source>
        <translation>es packt dich</translation>
    </message>
    <message>
        <source>it tries a spell too</source>
        <translation>es versucht auch einen Zauber</translation>
    </message>
    <message>
        <source>it tries to freeze you in place</source>
        <translation>es versucht, dich erstarren zu lassen</translation>
    </message>
    <message>
        <source>it tries to summon another demon</source>
        <translation>es versucht, einen weiteren Dämon zu beschwören</translation>
    </message>
    <message>
        <source>it turns to water</source>
        <translation>es wird zu Wasser</translation>
    </message>
    <message>
        <source>it whines</source>
        <translation>es winselt</translation>
    </message>
    <message>
        <source>it whispers</source>
        <translation>es flüstert</translation>
    </message>
    <message>
        <source>it wields a corpse</source>
        <translation>es führt eine Leiche</translation>
    </message>
    <message>
        <source>it yips</source>
        <translation>es kläfft</translation>
    </message>
    <message>
        <source>item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>items are identified</source>
        <translation>Gegenstände werden identifiziert</translation>
    </message>
    <message>
        <source>items blessed</source>
        <translation>gesegnete Gegenstände</translation>
    </message>
    <message>
        <source>items burned</source>
        <translation>verbrannte Gegenstände</translation>
    </message>
    <message>
        <source>items cursed</source>
        <translation>verfluchte Gegenstände</translation>
    </message>
    <message>
        <source>items destroyed</source>
        <translation>zerstörte Gegenstände</translation>
    </message>
    <message>
        <source>items uncursed</source>
        <translation>entfluchte Gegenstände</translation>
    </message>
    <message>
        <source>items, with commas between</source>
        <translation>Gegenstände, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>Gegenstände: %1</translation>
    </message>
    <message>
        <source>items: %1 (last listed on turn %2)</source>
        <translation>Gegenstände: %1 (zuletzt in Zug %2 aufgelistet)</translation>
    </message>
    <message>
        <source>its XML is damaged: %1</source>
        <translation>ihr XML ist beschädigt: %1</translation>
    </message>
    <message>
        <source>its XML is damaged: the page is never closed</source>
        <translation>ihr XML ist beschädigt: die Seite wird nie geschlossen</translation>
    </message>
    <message>
        <source>its attack does more than damage (%1)</source>
        <translation>sein Angriff macht mehr als Schaden (%1)</translation>
    </message>
    <message>
        <source>its blows take %1 of your hit points a turn</source>
        <translation>seine Schläge kosten dich pro Zug %1 deiner Trefferpunkte</translation>
    </message>
    <message>
        <source>its bytes are not in the encoding that it names</source>
        <translation>seine Bytes haben nicht die Kodierung, die er nennt</translation>
    </message>
    <message>
        <source>its container is not in the inventory above it</source>
        <translation>sein Behälter steht nicht im Inventar darüber</translation>
    </message>
    <message>
        <source>its container was not read</source>
        <translation>sein Behälter wurde nicht gelesen</translation>
    </message>
    <message>
        <source>its elements nest more than 20 deep</source>
        <translation>seine Elemente sind tiefer als 20 verschachtelt</translation>
    </message>
    <message>
        <source>its enchantment is %1</source>
        <translation>seine Verzauberung ist %1</translation>
    </message>
    <message>
        <source>its enchantment is +%1</source>
        <translation>seine Verzauberung ist +%1</translation>
    </message>
    <message>
        <source>its enchantment is negative</source>
        <translation>seine Verzauberung ist negativ</translation>
    </message>
    <message>
        <source>its enchantment is positive</source>
        <translation>seine Verzauberung ist positiv</translation>
    </message>
    <message>
        <source>its first element is not &lt;mediawiki&gt;</source>
        <translation>sein erstes Element ist nicht &lt;mediawiki&gt;</translation>
    </message>
    <message>
        <source>its kind is known on sight</source>
        <translation>die Art ist auf den ersten Blick bekannt</translation>
    </message>
    <message>
        <source>its touch drains your life, and can kill at once</source>
        <translation>seine Berührung entzieht dir Lebenskraft und kann sofort töten</translation>
    </message>
    <message>
        <source>its touch starves you</source>
        <translation>seine Berührung hungert dich aus</translation>
    </message>
    <message>
        <source>its touch turns you to stone</source>
        <translation>seine Berührung versteinert dich</translation>
    </message>
    <message>
        <source>its weapon does more than damage</source>
        <translation>seine Waffe macht mehr als Schaden</translation>
    </message>
    <message>
        <source>jumping</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>jumping boots, or the spell</source>
        <translation>jumping boots oder der Zauber</translation>
    </message>
    <message>
        <source>keep moving toward land</source>
        <translation>beweg dich weiter Richtung Land</translation>
    </message>
    <message>
        <source>keeping your distance</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>key of a hero</source>
        <translation>Schlüssel eines Helden</translation>
    </message>
    <message>
        <source>kick it</source>
        <translation>eintreten</translation>
    </message>
    <message>
        <source>killer bees swarm out</source>
        <translation>killer bees schwärmen aus</translation>
    </message>
    <message>
        <source>kind of writing</source>
        <translation>Art der Schrift</translation>
    </message>
    <message>
        <source>ladder down</source>
        <translation>Leiter nach unten</translation>
    </message>
    <message>
        <source>ladder up</source>
        <translation>Leiter nach oben</translation>
    </message>
    <message>
        <source>land mine</source>
        <translation>Landmine</translation>
    </message>
    <message>
        <source>language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>last quarter</source>
        <translation>letztes Viertel</translation>
    </message>
    <message>
        <source>lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>lava is not water; ask enter-lava, or choose the terrain &apos;moat&apos;</source>
        <translation>Lava ist kein Wasser; frag enter-lava oder wähl das Gelände &apos;moat&apos;</translation>
    </message>
    <message>
        <source>lawful</source>
        <translation>rechtschaffen</translation>
    </message>
    <message>
        <source>lawful altar</source>
        <translation>rechtschaffener Altar</translation>
    </message>
    <message>
        <source>lays eggs</source>
        <translation>legt Eier</translation>
    </message>
    <message>
        <source>left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>left hand</source>
        <translation>linke Hand</translation>
    </message>
    <message>
        <source>left to right</source>
        <translation>links und rechts</translation>
    </message>
    <message>
        <source>left to right, top to bottom, or both</source>
        <translation>links und rechts, oben und unten oder beides</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>level %1 may lie below the Castle; say which, with &apos;place=gehennom&apos; or &apos;place=elsewhere&apos;</source>
        <translation>Ebene %1 kann unter der Burg liegen; sag mit &apos;place=gehennom&apos; oder &apos;place=elsewhere&apos;, wo du bist</translation>
    </message>
    <message>
        <source>level drain</source>
        <translation>Stufenentzug</translation>
    </message>
    <message>
        <source>level of Vlad&apos;s stairs</source>
        <translation>Ebene mit Vlads Treppe</translation>
    </message>
    <message>
        <source>level of skill</source>
        <translation>Fertigkeitsgrad</translation>
    </message>
    <message>
        <source>level teleporter</source>
        <translation>Ebenenteleporter</translation>
    </message>
    <message>
        <source>levels down</source>
        <translation>Ebenen abwärts</translation>
    </message>
    <message>
        <source>levels gained</source>
        <translation>gewonnene Stufen</translation>
    </message>
    <message>
        <source>levels lost</source>
        <translation>verlorene Ebenen</translation>
    </message>
    <message>
        <source>levitating</source>
        <translation>schwebend</translation>
    </message>
    <message>
        <source>levitation</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>life saving</source>
        <translation>Lebensrettung</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>lightning and disintegration</source>
        <translation>Blitz und Desintegration</translation>
    </message>
    <message>
        <source>lightning arcs from the wand</source>
        <translation>Blitze zucken aus dem Zauberstab</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>lit potion of oil</source>
        <translation>brennende potion of oil</translation>
    </message>
    <message>
        <source>local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>verschlossene Tür</translation>
    </message>
    <message>
        <source>long cells span or nest past the limit for an audit</source>
        <translation>lange Zellen überspannen oder verschachteln mehr, als eine Prüfung erlaubt</translation>
    </message>
    <message>
        <source>lost attributes</source>
        <translation>verlorene Attribute</translation>
    </message>
    <message>
        <source>lost gold</source>
        <translation>verlorenes Gold</translation>
    </message>
    <message>
        <source>low hit points</source>
        <translation>wenige Trefferpunkte</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>lycanthrope</source>
        <translation>Werwesen</translation>
    </message>
    <message>
        <source>lycanthropy</source>
        <translation>Lykanthropie</translation>
    </message>
    <message>
        <source>made at random</source>
        <translation>zufällig erzeugt</translation>
    </message>
    <message>
        <source>magic missiles</source>
        <translation>magische Geschosse</translation>
    </message>
    <message>
        <source>magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>magic trap</source>
        <translation>magische Falle</translation>
    </message>
    <message>
        <source>magical breathing</source>
        <translation>magisches Atmen</translation>
    </message>
    <message>
        <source>major trouble</source>
        <translation>große Not</translation>
    </message>
    <message>
        <source>male</source>
        <translation>männlich</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>maximum hit points gained</source>
        <translation>gewonnene maximale Trefferpunkte</translation>
    </message>
    <message>
        <source>maximum hit points lost</source>
        <translation>verlorene maximale Trefferpunkte</translation>
    </message>
    <message>
        <source>may hold: %1</source>
        <translation>kann enthalten: %1</translation>
    </message>
    <message>
        <source>metal on head, hands and feet</source>
        <translation>Metall an Kopf, Händen und Füßen</translation>
    </message>
    <message>
        <source>middle of the Wizard&apos;s Tower</source>
        <translation>Mitte des Turms des Zauberers</translation>
    </message>
    <message>
        <source>milky</source>
        <translation>milchig</translation>
    </message>
    <message>
        <source>minor trouble</source>
        <translation>kleine Not</translation>
    </message>
    <message>
        <source>missiles destroyed</source>
        <translation>zerstörte Geschosse</translation>
    </message>
    <message>
        <source>missiles that hit</source>
        <translation>Geschosse, die treffen</translation>
    </message>
    <message>
        <source>missiles thrown</source>
        <translation>geworfene Geschosse</translation>
    </message>
    <message>
        <source>missing something</source>
        <translation>etwas fehlt</translation>
    </message>
    <message>
        <source>moat</source>
        <translation>Wassergraben</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>monster detection</source>
        <translation>Monsterwahrnehmung</translation>
    </message>
    <message>
        <source>monsters appear around you</source>
        <translation>um dich erscheinen Monster</translation>
    </message>
    <message>
        <source>monsters created</source>
        <translation>erschaffene Monster</translation>
    </message>
    <message>
        <source>monsters flee</source>
        <translation>Monster fliehen</translation>
    </message>
    <message>
        <source>monsters in sight may flee</source>
        <translation>Monster in Sichtweite fliehen vielleicht</translation>
    </message>
    <message>
        <source>monsters made</source>
        <translation>erschaffene Monster</translation>
    </message>
    <message>
        <source>monsters near you are woken or angered</source>
        <translation>Monster in deiner Nähe werden geweckt oder erzürnt</translation>
    </message>
    <message>
        <source>monsters near you may be tamed</source>
        <translation>Monster in deiner Nähe werden vielleicht gezähmt</translation>
    </message>
    <message>
        <source>monsters of another alignment</source>
        <translation>Monster anderer Gesinnung</translation>
    </message>
    <message>
        <source>monsters summoned</source>
        <translation>herbeigerufene Monster</translation>
    </message>
    <message>
        <source>monsters wake</source>
        <translation>Monster wachen auf</translation>
    </message>
    <message>
        <source>moon phase</source>
        <translation>Mondphase</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>more Dexterity</source>
        <translation>mehr Geschicklichkeit</translation>
    </message>
    <message>
        <source>more monsters arrive</source>
        <translation>weitere Monster treffen ein</translation>
    </message>
    <message>
        <source>more than %1 lines are not about a hero; give only the inventory, status lines or dumplog</source>
        <translation>mehr als %1 Zeilen handeln nicht von einem Helden; gib nur Inventar, Statuszeilen oder Dumplog an</translation>
    </message>
    <message>
        <source>more than 200,000 cells are wrong, the limit for an audit</source>
        <translation>mehr als 200.000 Zellen sind falsch, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>more than 200,000 places are skipped, the limit for an audit</source>
        <translation>mehr als 200.000 Stellen werden übersprungen, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>more than 200,000 rows are missing, the limit for an audit</source>
        <translation>mehr als 200.000 Zeilen fehlen, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>mostly replaced if of your own race</source>
        <translation>meist ersetzt, wenn von deinem Volk</translation>
    </message>
    <message>
        <source>move away, to pull free</source>
        <translation>geh weg, um dich loszureißen</translation>
    </message>
    <message>
        <source>name a kind, as in &apos;ruby potion is healing&apos;</source>
        <translation>nenne eine Art, etwa &apos;ruby potion is healing&apos;</translation>
    </message>
    <message>
        <source>names belong under a heading such as [markup] or [box.armor]</source>
        <translation>Namen gehören unter eine Überschrift wie [markup] oder [box.armor]</translation>
    </message>
    <message>
        <source>names the wrong day; %1 is a %2</source>
        <translation>nennt den falschen Wochentag; %1 ist ein %2</translation>
    </message>
    <message>
        <source>nausea</source>
        <translation>Übelkeit</translation>
    </message>
    <message>
        <source>nauseated</source>
        <translation>mit Übelkeit</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>neutral altar</source>
        <translation>neutraler Altar</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>never made at random</source>
        <translation>wird nie zufällig erzeugt</translation>
    </message>
    <message>
        <source>new dungeon level</source>
        <translation>neue Ebene</translation>
    </message>
    <message>
        <source>new moon</source>
        <translation>Neumond</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>no Luck but from items</source>
        <translation>kein Glück außer durch Gegenstände</translation>
    </message>
    <message>
        <source>no altar has changed your alignment before</source>
        <translation>noch kein Altar hat deine Gesinnung geändert</translation>
    </message>
    <message>
        <source>no body lies there</source>
        <translation>dort liegt kein Leichnam</translation>
    </message>
    <message>
        <source>no digging down</source>
        <translation>kein Graben nach unten</translation>
    </message>
    <message>
        <source>no djinni comes out</source>
        <translation>kein Dschinn kommt heraus</translation>
    </message>
    <message>
        <source>no door can be reached from a pit, and Farlook does not know which trap holds you</source>
        <translation>aus einer Grube erreichst du keine Tür, und Farlook weiß nicht, welche Falle dich hält</translation>
    </message>
    <message>
        <source>no dragon can come here and the throne never gives out, so give a number</source>
        <translation>hierher kann kein Drache kommen, und der Thron versiegt nie, also gib eine Zahl an</translation>
    </message>
    <message>
        <source>no form for you to polymorph into</source>
        <translation>keine Gestalt, in die du dich verwandeln kannst</translation>
    </message>
    <message>
        <source>no game has %1%2; it can be %3</source>
        <translation>in keinem Spiel gibt es %1%2; möglich ist %3</translation>
    </message>
    <message>
        <source>no game is named; try &apos;%1&apos; or &apos;all&apos;</source>
        <translation>es ist kein Spiel genannt; versuch &apos;%1&apos; oder &apos;all&apos;</translation>
    </message>
    <message>
        <source>no game was seen</source>
        <translation>es war kein Spiel zu sehen</translation>
    </message>
    <message>
        <source>no god takes your allegiance a second time, and your own is angered; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>kein Gott nimmt deine Treue ein zweites Mal an, und dein eigener wird zornig; &apos;sacrifice&apos; nennt die Chancen dafür</translation>
    </message>
    <message>
        <source>no harm to you beyond any damage</source>
        <translation>außer etwaigem Schaden geschieht dir nichts</translation>
    </message>
    <message>
        <source>no help comes</source>
        <translation>es kommt keine Hilfe</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>kein Treffer</translation>
    </message>
    <message>
        <source>no intrinsic %1</source>
        <translation>ohne %1 als Intrinsic</translation>
    </message>
    <message>
        <source>no item is named; write one as the inventory does, such as &apos;blessed +2 long sword&apos;</source>
        <translation>es ist kein Gegenstand genannt; schreib ihn wie im Inventar, etwa &apos;blessed +2 long sword&apos;</translation>
    </message>
    <message>
        <source>no land in reach</source>
        <translation>kein Land erreichbar</translation>
    </message>
    <message>
        <source>no magic mapping</source>
        <translation>kein magisches Kartieren</translation>
    </message>
    <message>
        <source>no monster comes</source>
        <translation>kein Monster kommt</translation>
    </message>
    <message>
        <source>no pit is made</source>
        <translation>es entsteht keine Grube</translation>
    </message>
    <message>
        <source>no random item is made like this one; give just a kind, such as &apos;long sword&apos;</source>
        <translation>kein zufälliger Gegenstand wird so erzeugt; gib nur eine Art an, etwa &apos;long sword&apos;</translation>
    </message>
    <message>
        <source>no random item there is of the class %1; try class=any</source>
        <translation>kein zufälliger Gegenstand dort gehört zur Klasse %1; versuch class=any</translation>
    </message>
    <message>
        <source>no spell works while you are confused or stunned</source>
        <translation>kein Zauber gelingt, solange du verwirrt oder benommen bist</translation>
    </message>
    <message>
        <source>no teleporting within the level</source>
        <translation>keine Teleportation innerhalb der Ebene</translation>
    </message>
    <message>
        <source>no trouble is cured</source>
        <translation>kein Leiden wird geheilt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none of the listed events happens</source>
        <translation>keines der aufgeführten Ereignisse tritt ein</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>nichts davon</translation>
    </message>
    <message>
        <source>none of your artifacts was a gift</source>
        <translation>keines deiner Artefakte war ein Geschenk</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>not all of its attacks are counted</source>
        <translation>nicht alle seine Angriffe sind berücksichtigt</translation>
    </message>
    <message>
        <source>not every page of this list is here, so items may be missing</source>
        <translation>nicht jede Seite dieser Liste ist da, daher können Gegenstände fehlen</translation>
    </message>
    <message>
        <source>not hungry</source>
        <translation>nicht hungrig</translation>
    </message>
    <message>
        <source>not in this game</source>
        <translation>nicht in diesem Spiel</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht festgelegt</translation>
    </message>
    <message>
        <source>notebook needs --hero FILE</source>
        <translation>notebook braucht --hero DATEI</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>nothing ails you afterwards</source>
        <translation>danach fehlt dir nichts mehr</translation>
    </message>
    <message>
        <source>nothing beyond any damage or loss of energy</source>
        <translation>nichts außer etwaigem Schaden oder Energieverlust</translation>
    </message>
    <message>
        <source>nothing but a feeling</source>
        <translation>nichts als ein Gefühl</translation>
    </message>
    <message>
        <source>nothing comes of it</source>
        <translation>es bleibt ohne Folgen</translation>
    </message>
    <message>
        <source>nothing explodes or evaporates</source>
        <translation>nichts explodiert oder verdampft</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>nichts geschieht</translation>
    </message>
    <message>
        <source>nothing happens to you or your things</source>
        <translation>dir und deinen Sachen passiert nichts</translation>
    </message>
    <message>
        <source>nothing is destroyed</source>
        <translation>nichts wird zerstört</translation>
    </message>
    <message>
        <source>nothing is stolen</source>
        <translation>nichts wird gestohlen</translation>
    </message>
    <message>
        <source>nothing matches %1; try fewer words, or --game all</source>
        <translation>nichts passt zu %1; versuch weniger Wörter oder --game all</translation>
    </message>
    <message>
        <source>nothing of note happens</source>
        <translation>nichts Nennenswertes passiert</translation>
    </message>
    <message>
        <source>nothing on your status line ails you</source>
        <translation>deine Statuszeile zeigt kein Leiden</translation>
    </message>
    <message>
        <source>nothing that %1 may be shows that</source>
        <translation>nichts, was %1 sein kann, zeigt das</translation>
    </message>
    <message>
        <source>nothing that it could be has that price; check your Charisma, and that it is for one</source>
        <translation>nichts, was es sein könnte, hat diesen Preis; prüf dein Charisma und ob er für ein Stück gilt</translation>
    </message>
    <message>
        <source>nothing touches you</source>
        <translation>nichts berührt dich</translation>
    </message>
    <message>
        <source>nothing was written, because the pack would be invalid: %1</source>
        <translation>es wurde nichts geschrieben, denn das Paket wäre ungültig: %1</translation>
    </message>
    <message>
        <source>number left</source>
        <translation>verbleibende Anzahl</translation>
    </message>
    <message>
        <source>number of contents</source>
        <translation>Anzahl des Inhalts</translation>
    </message>
    <message>
        <source>nutrition</source>
        <translation>Nährwert</translation>
    </message>
    <message>
        <source>on a level with no free floor</source>
        <translation>auf einer Ebene ohne freien Boden</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>auf Eis</translation>
    </message>
    <message>
        <source>on the span</source>
        <translation>auf der Brücke</translation>
    </message>
    <message>
        <source>on the square</source>
        <translation>auf das Feld</translation>
    </message>
    <message>
        <source>on your energy, Constitution or Wisdom</source>
        <translation>auf deine Energie, Konstitution oder Weisheit</translation>
    </message>
    <message>
        <source>on your hit points</source>
        <translation>auf deine Trefferpunkte</translation>
    </message>
    <message>
        <source>on your level</source>
        <translation>auf deine Stufe</translation>
    </message>
    <message>
        <source>once it has hold of you, it can drown you if it is in water</source>
        <translation>hat es dich gepackt, kann es dich ertränken, wenn es im Wasser ist</translation>
    </message>
    <message>
        <source>one level</source>
        <translation>eine Ebene</translation>
    </message>
    <message>
        <source>one of %1 kinds</source>
        <translation>eine von %1 Arten</translation>
    </message>
    <message>
        <source>one that cannot kill you</source>
        <translation>einer, der dich nicht töten kann</translation>
    </message>
    <message>
        <source>only a fireball bursts beyond the square; use aim=beside</source>
        <translation>nur ein fireball birst jenseits des Feldes; nimm aim=beside</translation>
    </message>
    <message>
        <source>only a lit potion of oil lands on the square; use aim=beside</source>
        <translation>nur eine brennende potion of oil landet auf dem Feld; nimm aim=beside</translation>
    </message>
    <message>
        <source>only a magic lamp holds a djinni; give &apos;uncursed magic lamp&apos;</source>
        <translation>nur eine magic lamp birgt einen Dschinn; gib &apos;uncursed magic lamp&apos; an</translation>
    </message>
    <message>
        <source>only a price that fits an appearance can be noted, as with --item &apos;ruby potion&apos;</source>
        <translation>nur ein Preis, der zu einem Aussehen passt, lässt sich notieren, etwa mit --item &apos;ruby potion&apos;</translation>
    </message>
    <message>
        <source>only an ordinary level of Gehennom can be cold; try place=gehennom</source>
        <translation>nur eine gewöhnliche Ebene in Gehennom kann kalt sein; versuch place=gehennom</translation>
    </message>
    <message>
        <source>only bare hands and martial arts go beyond expert</source>
        <translation>nur waffenloser Kampf und Kampfkunst gehen über Experte hinaus</translation>
    </message>
    <message>
        <source>only engraving with a wand, or dropping a ring into a sink, shows what it is</source>
        <translation>nur das Gravieren mit einem Zauberstab oder ein Ring im Spülbecken zeigt, was es ist</translation>
    </message>
    <message>
        <source>only named</source>
        <translation>nur benannt</translation>
    </message>
    <message>
        <source>only what passes through walls can be in the portcullis of a raised bridge; use place=span</source>
        <translation>nur was durch Wände geht, kann im Fallgitter einer hochgezogenen Brücke sein; nimm place=span</translation>
    </message>
    <message>
        <source>open it</source>
        <translation>öffnen</translation>
    </message>
    <message>
        <source>open the %1</source>
        <translation>öffne %1</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>gewöhnlich</translation>
    </message>
    <message>
        <source>other</source>
        <translation>anderes</translation>
    </message>
    <message>
        <source>other armor</source>
        <translation>übrige Rüstung</translation>
    </message>
    <message>
        <source>other armor falls off</source>
        <translation>andere Rüstung fällt ab</translation>
    </message>
    <message>
        <source>out of memory; ask for less</source>
        <translation>der Speicher reicht nicht; frag nach weniger</translation>
    </message>
    <message>
        <source>over burned writing</source>
        <translation>über eingebrannter Schrift</translation>
    </message>
    <message>
        <source>over engraved writing</source>
        <translation>über eingravierter Schrift</translation>
    </message>
    <message>
        <source>over the square</source>
        <translation>über das Feld hinweg</translation>
    </message>
    <message>
        <source>over three quarters</source>
        <translation>über drei Viertel</translation>
    </message>
    <message>
        <source>over writing in the dust</source>
        <translation>über Schrift im Staub</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>überladen</translation>
    </message>
    <message>
        <source>overtaxed</source>
        <translation>überlastet</translation>
    </message>
    <message>
        <source>paralysed</source>
        <translation>gelähmt</translation>
    </message>
    <message>
        <source>paralysis</source>
        <translation>Lähmung</translation>
    </message>
    <message>
        <source>paralyzed</source>
        <translation>gelähmt</translation>
    </message>
    <message>
        <source>part of a quote</source>
        <translation>Teil einer Preisangabe</translation>
    </message>
    <message>
        <source>partly used items</source>
        <translation>angebrochene Gegenstände</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>friedlich</translation>
    </message>
    <message>
        <source>percent chance of success</source>
        <translation>Erfolgschance in Prozent</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>vielleicht %1</translation>
    </message>
    <message>
        <source>phasing</source>
        <translation>Durch-Wände-Gehen</translation>
    </message>
    <message>
        <source>pick it up</source>
        <translation>aufheben</translation>
    </message>
    <message>
        <source>picks nothing up</source>
        <translation>hebt nichts auf</translation>
    </message>
    <message>
        <source>picks up weapons and food</source>
        <translation>hebt Waffen und Nahrung auf</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>Grube</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>places with their depths, as in: castle 26, big-room none</source>
        <translation>Orte mit ihrer Tiefe, etwa: castle 26, big-room none</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>poison gas</source>
        <translation>Giftgas</translation>
    </message>
    <message>
        <source>poison resistance</source>
        <translation>Giftresistenz</translation>
    </message>
    <message>
        <source>poison that drains Constitution</source>
        <translation>Gift, das die Konstitution senkt</translation>
    </message>
    <message>
        <source>poison that drains Dexterity</source>
        <translation>Gift, das die Geschicklichkeit senkt</translation>
    </message>
    <message>
        <source>poisonous to eat</source>
        <translation>beim Essen giftig</translation>
    </message>
    <message>
        <source>polymorph control</source>
        <translation>Verwandlungskontrolle</translation>
    </message>
    <message>
        <source>polymorph trap</source>
        <translation>Verwandlungsfalle</translation>
    </message>
    <message>
        <source>polymorphitis</source>
        <translation>Polymorphitis</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>pools, moats and lavas add up to %1, but a square has 8 neighbours; use %2 fewer</source>
        <translation>pools, moats und lavas ergeben zusammen %1, aber ein Feld hat 8 Nachbarn; nimm %2 weniger</translation>
    </message>
    <message>
        <source>portal to %1</source>
        <translation>Portal nach %1</translation>
    </message>
    <message>
        <source>portal to the Wizard&apos;s Tower</source>
        <translation>Portal zum Turm des Zauberers</translation>
    </message>
    <message>
        <source>portcullis</source>
        <translation>Fallgitter</translation>
    </message>
    <message>
        <source>possible now</source>
        <translation>jetzt möglich</translation>
    </message>
    <message>
        <source>potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>potions changed</source>
        <translation>veränderte Tränke</translation>
    </message>
    <message>
        <source>potions lost</source>
        <translation>verlorene Tränke</translation>
    </message>
    <message>
        <source>prayed on turn %1</source>
        <translation>in Zug %1 gebetet</translation>
    </message>
    <message>
        <source>prayer</source>
        <translation>Gebet</translation>
    </message>
    <message>
        <source>price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>prices are unsupported for %1: Farlook does not know this for that game; try an official release such as 5.0.0</source>
        <translation>Preise werden für %1 nicht unterstützt: Farlook weiß das für dieses Spiel nicht; versuch eine offizielle Version wie 5.0.0</translation>
    </message>
    <message>
        <source>priests suggest no sums in %1; give a number of gold pieces</source>
        <translation>in %1 schlagen Priester keine Beträge vor; gib eine Zahl von Goldstücken an</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>protection from shape changers</source>
        <translation>Schutz vor Gestaltwandlern</translation>
    </message>
    <message>
        <source>protection gained</source>
        <translation>gewonnener Schutz</translation>
    </message>
    <message>
        <source>pudding: %1, dish washer: %2, ring: %3</source>
        <translation>Pudding: %1, Tellerwäscher: %2, Ring: %3</translation>
    </message>
    <message>
        <source>punished</source>
        <translation>bestraft</translation>
    </message>
    <message>
        <source>punishment, with the ball in hand</source>
        <translation>Bestrafung, mit der Kugel in der Hand</translation>
    </message>
    <message>
        <source>push %1 %2</source>
        <translation>schiebe %1 %2</translation>
    </message>
    <message>
        <source>pushes past other monsters</source>
        <translation>drängt sich an anderen Monstern vorbei</translation>
    </message>
    <message>
        <source>put on the %1</source>
        <translation>leg %1 an</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>random %1</source>
        <translation>zufällig: %1</translation>
    </message>
    <message>
        <source>random item</source>
        <translation>zufälliger Gegenstand</translation>
    </message>
    <message>
        <source>random monster</source>
        <translation>zufälliges Monster</translation>
    </message>
    <message>
        <source>random trap</source>
        <translation>zufällige Falle</translation>
    </message>
    <message>
        <source>rattle</source>
        <translation>Klappern</translation>
    </message>
    <message>
        <source>read the %1</source>
        <translation>lies %1</translation>
    </message>
    <message>
        <source>read the %1, and burn yourself</source>
        <translation>lies %1 und verbrenne dich selbst</translation>
    </message>
    <message>
        <source>read the %1, and remove the amulet</source>
        <translation>lies %1 und leg das Amulett ab</translation>
    </message>
    <message>
        <source>recharge count</source>
        <translation>Zahl der Aufladungen</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>Reflexion</translation>
    </message>
    <message>
        <source>regeneration</source>
        <translation>Regeneration</translation>
    </message>
    <message>
        <source>remove curse</source>
        <translation>remove curse</translation>
    </message>
    <message>
        <source>remove the amulet</source>
        <translation>leg das Amulett ab</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>required, as in: %1</source>
        <translation>erforderlich, etwa: %1</translation>
    </message>
    <message>
        <source>restful sleep</source>
        <translation>erholsamer Schlaf</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>riding</source>
        <translation>reitend</translation>
    </message>
    <message>
        <source>right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>rechte Hand</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>riskant</translation>
    </message>
    <message>
        <source>rolling boulder trap</source>
        <translation>Rollfelsenfalle</translation>
    </message>
    <message>
        <source>rooms and corridors</source>
        <translation>Räume und Gänge</translation>
    </message>
    <message>
        <source>rust may destroy your iron golem form under water, and Farlook does not know how you would fare then</source>
        <translation>Rost kann deine Gestalt als iron golem unter Wasser zerstören, und Farlook weiß nicht, wie es dir dann erginge</translation>
    </message>
    <message>
        <source>rust trap</source>
        <translation>Rostfalle</translation>
    </message>
    <message>
        <source>satiated</source>
        <translation>satt</translation>
    </message>
    <message>
        <source>say how angry your god is, as in &apos;god-anger=3&apos;</source>
        <translation>gib an, wie zornig dein Gott ist, etwa &apos;god-anger=3&apos;</translation>
    </message>
    <message>
        <source>say how many levels above the Sanctum you are</source>
        <translation>gib an, wie viele Ebenen über dem Sanktum du bist</translation>
    </message>
    <message>
        <source>say how many turns ago it died, as in &apos;age=30&apos;</source>
        <translation>gib an, vor wie vielen Zügen es starb, etwa &apos;age=30&apos;</translation>
    </message>
    <message>
        <source>say which Plane you are on: earth, air, fire, water or astral</source>
        <translation>sag, auf welcher Elementarebene du bist: earth, air, fire, water oder astral</translation>
    </message>
    <message>
        <source>say which test showed nothing: engrave, sink or altar</source>
        <translation>sag, welcher Test nichts gezeigt hat: engrave, sink oder altar</translation>
    </message>
    <message>
        <source>say whose corpse it is, as in &apos;jackal corpse&apos;</source>
        <translation>sag, wessen Leiche es ist, etwa &apos;jackal corpse&apos;</translation>
    </message>
    <message>
        <source>scalding water</source>
        <translation>kochend heißes Wasser</translation>
    </message>
    <message>
        <source>scales become mail, or a worm tooth a crysknife</source>
        <translation>Schuppen werden zum Panzer oder ein worm tooth zum crysknife</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>scroll</source>
        <translation>Schriftrolle</translation>
    </message>
    <message>
        <source>scrolls, books or potions are destroyed</source>
        <translation>Schriftrollen, Bücher oder Tränke werden zerstört</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>secret corridor</source>
        <translation>Geheimgang</translation>
    </message>
    <message>
        <source>secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>see invisible</source>
        <translation>Unsichtbares sehen</translation>
    </message>
    <message>
        <source>see its page</source>
        <translation>siehe eigene Seite</translation>
    </message>
    <message>
        <source>seen by infravision</source>
        <translation>mit Infravision sichtbar</translation>
    </message>
    <message>
        <source>sell</source>
        <translation>verkaufen</translation>
    </message>
    <message>
        <source>serpentine</source>
        <translation>schlangenartig</translation>
    </message>
    <message>
        <source>serves as a weapon</source>
        <translation>dient als Waffe</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>Elektrizität</translation>
    </message>
    <message>
        <source>shock resistance</source>
        <translation>Schockresistenz</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>Laden %1</translation>
    </message>
    <message>
        <source>shop talk</source>
        <translation>Ladengespräch</translation>
    </message>
    <message>
        <source>show your inventory to bring it up to date</source>
        <translation>zeige dein Inventar an, um es zu aktualisieren</translation>
    </message>
    <message>
        <source>sickness</source>
        <translation>Krankheit</translation>
    </message>
    <message>
        <source>sickness resistance</source>
        <translation>Krankheitsresistenz</translation>
    </message>
    <message>
        <source>silver would burn you, for up to 10 hit points</source>
        <translation>Silber würde dich verbrennen, um bis zu 10 Trefferpunkte</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>Spülbecken</translation>
    </message>
    <message>
        <source>sinking in lava</source>
        <translation>Versinken in Lava</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>skill advances lost</source>
        <translation>verlorene Fertigkeitssteigerungen</translation>
    </message>
    <message>
        <source>skilled</source>
        <translation>geübt</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>Schlaf</translation>
    </message>
    <message>
        <source>sleep resistance</source>
        <translation>Schlafresistenz</translation>
    </message>
    <message>
        <source>sleeping gas trap</source>
        <translation>Schlafgasfalle</translation>
    </message>
    <message>
        <source>sliming</source>
        <translation>Verschleimung</translation>
    </message>
    <message>
        <source>slippery fingers</source>
        <translation>glitschige Finger</translation>
    </message>
    <message>
        <source>slot %1 already holds another item</source>
        <translation>auf Platz %1 liegt schon ein anderer Gegenstand</translation>
    </message>
    <message>
        <source>slot %1 is not known to hold a %2</source>
        <translation>es ist nicht bekannt, dass Platz %1 dies enthält: %2</translation>
    </message>
    <message>
        <source>slots dropped</source>
        <translation>fallen gelassene Stapel</translation>
    </message>
    <message>
        <source>slow digestion</source>
        <translation>langsame Verdauung</translation>
    </message>
    <message>
        <source>smoky</source>
        <translation>rauchig</translation>
    </message>
    <message>
        <source>so deep it may be Moloch&apos;s high altar, where an offering brings lightning and disintegration</source>
        <translation>so tief unten kann es Molochs Hochaltar sein, wo ein Opfer Blitz und Desintegration bringt</translation>
    </message>
    <message>
        <source>solid rock</source>
        <translation>massiver Fels</translation>
    </message>
    <message>
        <source>some or all of it is destroyed</source>
        <translation>es wird ganz oder teilweise zerstört</translation>
    </message>
    <message>
        <source>something gains enchantment</source>
        <translation>etwas gewinnt Verzauberung</translation>
    </message>
    <message>
        <source>something hides whether the hole at %1 is filled; type ^ there if it is open, or . if it is filled</source>
        <translation>etwas verdeckt, ob das Loch bei %1 gefüllt ist; tipp dort ^, wenn es offen ist, oder ., wenn es gefüllt ist</translation>
    </message>
    <message>
        <source>something in your pack is destroyed</source>
        <translation>etwas in deinem Inventar wird zerstört</translation>
    </message>
    <message>
        <source>something is destroyed, for %1 damage</source>
        <translation>etwas wird zerstört, mit %1 Schaden</translation>
    </message>
    <message>
        <source>something is erodeproofed</source>
        <translation>etwas wird erosionsfest</translation>
    </message>
    <message>
        <source>something is uncursed or blessed</source>
        <translation>etwas wird entflucht oder gesegnet</translation>
    </message>
    <message>
        <source>something loses enchantment</source>
        <translation>etwas verliert Verzauberung</translation>
    </message>
    <message>
        <source>something loses its erodeproofing</source>
        <translation>etwas verliert seine Erosionsfestigkeit</translation>
    </message>
    <message>
        <source>something of yours is cursed</source>
        <translation>etwas von dir wird verflucht</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>manchmal</translation>
    </message>
    <message>
        <source>sometimes a trap</source>
        <translation>manchmal eine Falle</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>source=breath needs a form with a breath attack, such as &apos;red dragon&apos;</source>
        <translation>source=breath braucht eine Gestalt mit Odem, etwa &apos;red dragon&apos;</translation>
    </message>
    <message>
        <source>span of a drawbridge</source>
        <translation>Brückenfeld einer Zugbrücke</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Schnelligkeit</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>spellbook</source>
        <translation>Zauberbuch</translation>
    </message>
    <message>
        <source>spells forgotten</source>
        <translation>vergessene Zauber</translation>
    </message>
    <message>
        <source>spiked pit</source>
        <translation>Stachelgrube</translation>
    </message>
    <message>
        <source>squeaky board</source>
        <translation>quietschendes Brett</translation>
    </message>
    <message>
        <source>stack size</source>
        <translation>Stapelgröße</translation>
    </message>
    <message>
        <source>stacks</source>
        <translation>stapelbar</translation>
    </message>
    <message>
        <source>stairs down</source>
        <translation>Treppe nach unten</translation>
    </message>
    <message>
        <source>stairs up</source>
        <translation>Treppe nach oben</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>start of the game</source>
        <translation>Spielbeginn</translation>
    </message>
    <message>
        <source>starvation</source>
        <translation>Verhungern</translation>
    </message>
    <message>
        <source>stealth</source>
        <translation>Heimlichkeit</translation>
    </message>
    <message>
        <source>steps taken</source>
        <translation>gemachte Schritte</translation>
    </message>
    <message>
        <source>stoning</source>
        <translation>Versteinerung</translation>
    </message>
    <message>
        <source>stoning resistance</source>
        <translation>Versteinerungsresistenz</translation>
    </message>
    <message>
        <source>straight down</source>
        <translation>senkrecht nach unten</translation>
    </message>
    <message>
        <source>strained</source>
        <translation>überanstrengt</translation>
    </message>
    <message>
        <source>strangled</source>
        <translation>gewürgt</translation>
    </message>
    <message>
        <source>strangulation</source>
        <translation>Strangulation</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>stressed</source>
        <translation>schwer belastet</translation>
    </message>
    <message>
        <source>stun</source>
        <translation>Benommenheit</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>benommen</translation>
    </message>
    <message>
        <source>stunning</source>
        <translation>Benommenheit</translation>
    </message>
    <message>
        <source>stunning gas</source>
        <translation>Betäubungsgas</translation>
    </message>
    <message>
        <source>submerged</source>
        <translation>untergetaucht</translation>
    </message>
    <message>
        <source>summonings</source>
        <translation>Beschwörungen</translation>
    </message>
    <message>
        <source>summonings: %1</source>
        <translation>Beschwörungen: %1</translation>
    </message>
    <message>
        <source>sustain ability</source>
        <translation>Attributerhalt</translation>
    </message>
    <message>
        <source>swimming</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>tables nest more than 100 deep, the limit for an audit</source>
        <translation>Tabellen sind tiefer als 100 verschachtelt, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>am höchsten: %1</translation>
    </message>
    <message>
        <source>tame</source>
        <translation>zahm</translation>
    </message>
    <message>
        <source>tame lights appear</source>
        <translation>zahme Lichter erscheinen</translation>
    </message>
    <message>
        <source>tamed by food</source>
        <translation>mit Futter zähmbar</translation>
    </message>
    <message>
        <source>telepathy</source>
        <translation>Telepathie</translation>
    </message>
    <message>
        <source>teleport control</source>
        <translation>Teleportkontrolle</translation>
    </message>
    <message>
        <source>teleportation trap</source>
        <translation>Teleportfalle</translation>
    </message>
    <message>
        <source>teleportitis</source>
        <translation>Teleportitis</translation>
    </message>
    <message>
        <source>teleportitis, or a scroll, wand or spell of teleportation</source>
        <translation>Teleportitis oder Schriftrolle, Zauberstab oder Zauber der Teleportation</translation>
    </message>
    <message>
        <source>templates and links nest more than 100 deep, the limit for an audit</source>
        <translation>Vorlagen und Links sind tiefer als 100 verschachtelt, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>terrain afterwards</source>
        <translation>Gelände danach</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>tethered</source>
        <translation>angekettet</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>that can neither pick nor force a lock; try a skeleton key, a dagger or a mace</source>
        <translation>damit lässt sich ein Schloss weder knacken noch aufbrechen; versuch skeleton key, dagger oder mace</translation>
    </message>
    <message>
        <source>that corpse turns the %1 into a stone golem</source>
        <translation>diese Leiche macht aus %1 einen stone golem</translation>
    </message>
    <message>
        <source>that is a weapon rather than a treat; try &apos;tripe ration&apos;</source>
        <translation>das ist eher eine Waffe als ein Leckerbissen; versuch &apos;tripe ration&apos;</translation>
    </message>
    <message>
        <source>that is in the notebook already</source>
        <translation>das steht schon im Notizbuch</translation>
    </message>
    <message>
        <source>that rules out everything that it could be</source>
        <translation>das schließt alles aus, was es sein könnte</translation>
    </message>
    <message>
        <source>the %1 cannot wield a bullwhip; use method=pick-up</source>
        <translation>als %1 kannst du keine bullwhip führen; nimm method=pick-up</translation>
    </message>
    <message>
        <source>the %1 does not fight with weapons</source>
        <translation>%1 kämpft nicht mit Waffen</translation>
    </message>
    <message>
        <source>the %1 has no one kind of breath; try &apos;red dragon&apos;</source>
        <translation>%1 hat keine feste Art von Odem; versuch &apos;red dragon&apos;</translation>
    </message>
    <message>
        <source>the %1 is not a weapon that can be one of two</source>
        <translation>%1 taugt nicht als eine von zwei Waffen</translation>
    </message>
    <message>
        <source>the %1 is not made as random items are; try &apos;long sword&apos;</source>
        <translation>%1 entsteht nicht wie zufällige Gegenstände; versuch &apos;long sword&apos;</translation>
    </message>
    <message>
        <source>the %1 needs both hands</source>
        <translation>%1 braucht beide Hände</translation>
    </message>
    <message>
        <source>the %1 needs both hands, and you wear a shield</source>
        <translation>%1 braucht beide Hände, und du trägst einen Schild</translation>
    </message>
    <message>
        <source>the %1 resists or reflects disintegration; try cause=hero</source>
        <translation>%1 widersteht Desintegration oder reflektiert sie; versuch cause=hero</translation>
    </message>
    <message>
        <source>the %1 resists stoning; try cause=hero</source>
        <translation>%1 widersteht Versteinerung; versuch cause=hero</translation>
    </message>
    <message>
        <source>the %1 test</source>
        <translation>den Test %1</translation>
    </message>
    <message>
        <source>the %1 test tells nothing of such an item</source>
        <translation>der Test %1 verrät über so einen Gegenstand nichts</translation>
    </message>
    <message>
        <source>the Oracle&apos;s room</source>
        <translation>der Raum des Orakels</translation>
    </message>
    <message>
        <source>the Plane of Water has no %1; use the terrain &apos;water&apos;</source>
        <translation>auf der Elementarebene des Wassers gibt es %1 nicht; nimm das Gelände &apos;water&apos;</translation>
    </message>
    <message>
        <source>the Plane of Water has no pool or moat, and no bottom</source>
        <translation>die Elementarebene des Wassers hat weder Teich noch Graben noch Grund</translation>
    </message>
    <message>
        <source>the Sanctum lies deeper than level %1</source>
        <translation>das Sanktum liegt tiefer als Ebene %1</translation>
    </message>
    <message>
        <source>the Sanctum lies on level %1</source>
        <translation>das Sanktum liegt auf Ebene %1</translation>
    </message>
    <message>
        <source>the Sanctum lies on level %1 or above</source>
        <translation>das Sanktum liegt auf Ebene %1 oder höher</translation>
    </message>
    <message>
        <source>the altar becomes your god&apos;s</source>
        <translation>der Altar geht an deinen Gott über</translation>
    </message>
    <message>
        <source>the altar stays as it is</source>
        <translation>der Altar bleibt, wie er ist</translation>
    </message>
    <message>
        <source>the altar vanishes or turns chaotic</source>
        <translation>der Altar verschwindet oder wird chaotisch</translation>
    </message>
    <message>
        <source>the amulet that you wear is cursed</source>
        <translation>das Amulett, das du trägst, ist verflucht</translation>
    </message>
    <message>
        <source>the anger surcharge applies only to buying; give trade=buy or angry=no</source>
        <translation>der Zornaufschlag gilt nur beim Kaufen; gib trade=buy oder angry=no an</translation>
    </message>
    <message>
        <source>the answer depends on an item that is not fully known (%1); say what it is, or ask without --vary and --chance</source>
        <translation>die Antwort hängt von einem nicht ganz bekannten Gegenstand ab (%1); sag, was er ist, oder frag ohne --vary und --chance</translation>
    </message>
    <message>
        <source>the armor ends up erodeproof</source>
        <translation>die Rüstung ist am Ende erosionsfest</translation>
    </message>
    <message>
        <source>the armor evaporates</source>
        <translation>die Rüstung verdampft</translation>
    </message>
    <message>
        <source>the armor survives</source>
        <translation>die Rüstung bleibt erhalten</translation>
    </message>
    <message>
        <source>the artifact appears</source>
        <translation>das Artefakt erscheint</translation>
    </message>
    <message>
        <source>the artifact blasts you</source>
        <translation>das Artefakt versetzt dir einen Schlag</translation>
    </message>
    <message>
        <source>the artifact evades your grasp, and you cannot pick it up</source>
        <translation>das Artefakt entzieht sich deinem Griff, und du kannst es nicht aufheben</translation>
    </message>
    <message>
        <source>the artifact vanishes, and the wish is wasted</source>
        <translation>das Artefakt verschwindet, und der Wunsch ist vergeudet</translation>
    </message>
    <message>
        <source>the bag explodes</source>
        <translation>der Beutel explodiert</translation>
    </message>
    <message>
        <source>the bag survives</source>
        <translation>der Beutel bleibt heil</translation>
    </message>
    <message>
        <source>the ball and chain</source>
        <translation>Kugel und Kette</translation>
    </message>
    <message>
        <source>the blank scroll is wasted</source>
        <translation>die leere Schriftrolle ist vergeudet</translation>
    </message>
    <message>
        <source>the board squeaks</source>
        <translation>das Brett quietscht</translation>
    </message>
    <message>
        <source>the body armor falls off</source>
        <translation>die Körperrüstung fällt ab</translation>
    </message>
    <message>
        <source>the body under your form has hit points to spare</source>
        <translation>der Körper unter deiner Gestalt hat reichlich Trefferpunkte</translation>
    </message>
    <message>
        <source>the book explodes</source>
        <translation>das Buch explodiert</translation>
    </message>
    <message>
        <source>the book goes blank</source>
        <translation>das Buch wird leer</translation>
    </message>
    <message>
        <source>the book is blank</source>
        <translation>das Buch ist leer</translation>
    </message>
    <message>
        <source>the book is coated with poison</source>
        <translation>das Buch ist mit Gift bestrichen</translation>
    </message>
    <message>
        <source>the book is destroyed</source>
        <translation>das Buch wird zerstört</translation>
    </message>
    <message>
        <source>the boulder floats</source>
        <translation>der Felsbrocken schwimmt</translation>
    </message>
    <message>
        <source>the boulder sinks</source>
        <translation>der Felsbrocken versinkt</translation>
    </message>
    <message>
        <source>the boulder to push</source>
        <translation>der zu schiebende Felsbrocken</translation>
    </message>
    <message>
        <source>the box explodes, destroying all that lies there</source>
        <translation>die Kiste explodiert und zerstört alles, was dort liegt</translation>
    </message>
    <message>
        <source>the box opens safely</source>
        <translation>die Kiste öffnet sich gefahrlos</translation>
    </message>
    <message>
        <source>the bugs slow down</source>
        <translation>die Käfer werden langsamer</translation>
    </message>
    <message>
        <source>the bugs speed up</source>
        <translation>die Käfer werden schneller</translation>
    </message>
    <message>
        <source>the bugs stop moving</source>
        <translation>die Käfer bewegen sich nicht mehr</translation>
    </message>
    <message>
        <source>the calendar ends with the year %1; from %2 the most days are %3</source>
        <translation>der Kalender endet mit dem Jahr %1; ab %2 sind es höchstens %3 Tage</translation>
    </message>
    <message>
        <source>the class is missing</source>
        <translation>die Klasse fehlt</translation>
    </message>
    <message>
        <source>the corpse is rotten</source>
        <translation>die Leiche ist verdorben</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>the crysknife becomes a worm tooth</source>
        <translation>das crysknife wird zum worm tooth</translation>
    </message>
    <message>
        <source>the djinni comes out</source>
        <translation>der Dschinn kommt heraus</translation>
    </message>
    <message>
        <source>the djinni is hostile</source>
        <translation>der Dschinn ist feindselig</translation>
    </message>
    <message>
        <source>the djinni is peaceful</source>
        <translation>der Dschinn ist friedlich</translation>
    </message>
    <message>
        <source>the djinni is tame</source>
        <translation>der Dschinn ist zahm</translation>
    </message>
    <message>
        <source>the djinni speaks angrily</source>
        <translation>der Dschinn spricht zornig</translation>
    </message>
    <message>
        <source>the djinni vanishes</source>
        <translation>der Dschinn verschwindet</translation>
    </message>
    <message>
        <source>the door explodes and stuns you</source>
        <translation>die Tür explodiert und macht dich benommen</translation>
    </message>
    <message>
        <source>the door shatters</source>
        <translation>die Tür zersplittert</translation>
    </message>
    <message>
        <source>the door stays shut</source>
        <translation>die Tür bleibt zu</translation>
    </message>
    <message>
        <source>the dragon armor still gives its property</source>
        <translation>die Drachenrüstung verleiht weiter ihre Eigenschaft</translation>
    </message>
    <message>
        <source>the dragons come</source>
        <translation>die Drachen kommen</translation>
    </message>
    <message>
        <source>the drain backs up</source>
        <translation>der Abfluss staut zurück</translation>
    </message>
    <message>
        <source>the dump is cut short or damaged here</source>
        <translation>der Dump ist hier abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>the enchantment %1 is outside -%2..+%3</source>
        <translation>die Verzauberung %1 liegt außerhalb von -%2..+%3</translation>
    </message>
    <message>
        <source>the engraving changes</source>
        <translation>die Gravur ändert sich</translation>
    </message>
    <message>
        <source>the engraving vanishes</source>
        <translation>die Gravur verschwindet</translation>
    </message>
    <message>
        <source>the exact answer needs more work than Farlook allows</source>
        <translation>die exakte Antwort braucht mehr Rechenarbeit, als Farlook erlaubt</translation>
    </message>
    <message>
        <source>the exact answer needs more work than Farlook allows; reduce %1</source>
        <translation>die exakte Antwort braucht mehr Rechenarbeit, als Farlook erlaubt; verringere %1</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>die Datei lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the file has no such line</source>
        <translation>die Datei hat keine solche Zeile</translation>
    </message>
    <message>
        <source>the file is larger than 4 kB</source>
        <translation>die Datei ist größer als 4 kB</translation>
    </message>
    <message>
        <source>the file is larger than 8 MB</source>
        <translation>die Datei ist größer als 8 MB</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>the flash blinds you</source>
        <translation>der Blitz blendet dich</translation>
    </message>
    <message>
        <source>the floor cannot be reached from a hug or from inside a monster, and Farlook does not know what holds you</source>
        <translation>aus einer Umklammerung oder dem Inneren eines Monsters ist der Boden nicht erreichbar, und Farlook weiß nicht, was dich festhält</translation>
    </message>
    <message>
        <source>the floor does not read Elbereth</source>
        <translation>am Boden steht nicht Elbereth</translation>
    </message>
    <message>
        <source>the floor reads Elbereth</source>
        <translation>am Boden steht Elbereth</translation>
    </message>
    <message>
        <source>the force has not stopped you before</source>
        <translation>die Kraft hat dich bisher nicht aufgehalten</translation>
    </message>
    <message>
        <source>the force stops your climb</source>
        <translation>die Kraft stoppt deinen Aufstieg</translation>
    </message>
    <message>
        <source>the form of a salamander or fire elemental</source>
        <translation>die Gestalt von salamander oder fire elemental</translation>
    </message>
    <message>
        <source>the form runs out</source>
        <translation>die Gestalt läuft ab</translation>
    </message>
    <message>
        <source>the fountain</source>
        <translation>dem Brunnen</translation>
    </message>
    <message>
        <source>the fountain is gone</source>
        <translation>der Brunnen ist weg</translation>
    </message>
    <message>
        <source>the fountain is still there</source>
        <translation>der Brunnen ist noch da</translation>
    </message>
    <message>
        <source>the fountain overflows</source>
        <translation>der Brunnen läuft über</translation>
    </message>
    <message>
        <source>the game does not identify the wand</source>
        <translation>das Spiel identifiziert den Zauberstab nicht</translation>
    </message>
    <message>
        <source>the game grants no wish for venom, and asks again</source>
        <translation>das Spiel erfüllt keinen Wunsch nach Gift und fragt erneut</translation>
    </message>
    <message>
        <source>the game has no such level</source>
        <translation>das Spiel hat keine solche Ebene</translation>
    </message>
    <message>
        <source>the game has this level</source>
        <translation>das Spiel hat diese Ebene</translation>
    </message>
    <message>
        <source>the game identifies the wand</source>
        <translation>das Spiel identifiziert den Zauberstab</translation>
    </message>
    <message>
        <source>the game makes no such item at random, so Farlook cannot weigh what %1 may be; give its kind and curse status</source>
        <translation>das Spiel erzeugt so einen Gegenstand nicht zufällig, daher kann Farlook nicht abwägen, was %1 sein mag; gib Art und Fluchstatus an</translation>
    </message>
    <message>
        <source>the game makes no such ring at random, so say whether it is cursed</source>
        <translation>das Spiel erzeugt so einen Ring nicht zufällig, also sag, ob er verflucht ist</translation>
    </message>
    <message>
        <source>the game may not read that plural; put the count before &apos;%1&apos;</source>
        <translation>das Spiel liest diesen Plural vielleicht nicht; stell die Anzahl vor &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the game takes &apos;Uruk-hai&apos; for a monster and gives a random shield; wish for &apos;white-handed shield&apos;</source>
        <translation>das Spiel hält &apos;Uruk-hai&apos; für ein Monster und gibt einen zufälligen Schild; wünsch dir &apos;white-handed shield&apos;</translation>
    </message>
    <message>
        <source>the gem falls to the floor</source>
        <translation>der Edelstein fällt zu Boden</translation>
    </message>
    <message>
        <source>the grease comes off</source>
        <translation>das Fett geht ab</translation>
    </message>
    <message>
        <source>the grease washes off</source>
        <translation>das Fett wird abgewaschen</translation>
    </message>
    <message>
        <source>the gremlin chuckles</source>
        <translation>der Gremlin kichert</translation>
    </message>
    <message>
        <source>the harm reaches your own body, and may kill you</source>
        <translation>der Schaden erreicht deinen eigenen Körper und kann dich töten</translation>
    </message>
    <message>
        <source>the hero has %1, which %2 lacks</source>
        <translation>der Held hat %1, was es in %2 nicht gibt</translation>
    </message>
    <message>
        <source>the hero has nothing in slot %1</source>
        <translation>der Held hat nichts auf Platz %1</translation>
    </message>
    <message>
        <source>the hero was saved in format %1, and this Farlook reads format %2; use a newer Farlook</source>
        <translation>der Held wurde im Format %1 gespeichert, und dieses Farlook liest Format %2; nimm ein neueres Farlook</translation>
    </message>
    <message>
        <source>the hero would be too large to read back; remove the lines that were not read</source>
        <translation>der Held wäre zu groß, um ihn wieder einzulesen; entferne die Zeilen, die nicht gelesen wurden</translation>
    </message>
    <message>
        <source>the ice has melted</source>
        <translation>das Eis ist geschmolzen</translation>
    </message>
    <message>
        <source>the ice holds</source>
        <translation>das Eis hält</translation>
    </message>
    <message>
        <source>the item is blanked</source>
        <translation>die Schrift wird ausgelöscht</translation>
    </message>
    <message>
        <source>the item is cursed</source>
        <translation>der Gegenstand wird verflucht</translation>
    </message>
    <message>
        <source>the item is uncursed</source>
        <translation>der Gegenstand wird entflucht</translation>
    </message>
    <message>
        <source>the item loses enchantment</source>
        <translation>der Gegenstand verliert Verzauberung</translation>
    </message>
    <message>
        <source>the item rusts</source>
        <translation>der Gegenstand rostet</translation>
    </message>
    <message>
        <source>the item stays on the bottom</source>
        <translation>der Gegenstand bleibt am Grund</translation>
    </message>
    <message>
        <source>the knowledge base is read-only; only SELECT statements are allowed</source>
        <translation>die Wissensbasis ist schreibgeschützt; nur SELECT-Anweisungen sind erlaubt</translation>
    </message>
    <message>
        <source>the level %1 has no map</source>
        <translation>die Ebene %1 hat keine Karte</translation>
    </message>
    <message>
        <source>the level allows teleporting, as Medusa&apos;s, the Castle and a Quest&apos;s first do not</source>
        <translation>die Ebene erlaubt Teleportation, anders als die der Medusa, die Burg und die erste einer Quest</translation>
    </message>
    <message>
        <source>the level is mapped</source>
        <translation>die Ebene wird kartiert</translation>
    </message>
    <message>
        <source>the line is longer than %1 bytes</source>
        <translation>die Zeile ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>the line is nested deeper than %1 levels</source>
        <translation>die Zeile ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the line is not a JSON object such as {&quot;scenario&quot;: &quot;kelp&quot;, &quot;game&quot;: &quot;3.6.7&quot;, &quot;given&quot;: {}}</source>
        <translation>die Zeile ist kein JSON-Objekt wie {&quot;scenario&quot;: &quot;kelp&quot;, &quot;game&quot;: &quot;3.6.7&quot;, &quot;given&quot;: {}}</translation>
    </message>
    <message>
        <source>the line is outside the function</source>
        <translation>die Zeile liegt außerhalb der Funktion</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>die Zeile ist zu lang</translation>
    </message>
    <message>
        <source>the lock gives</source>
        <translation>das Schloss gibt nach</translation>
    </message>
    <message>
        <source>the loose items at risk</source>
        <translation>die gefährdeten losen Gegenstände</translation>
    </message>
    <message>
        <source>the mail reverts to scales</source>
        <translation>der Panzer wird wieder zu Schuppen</translation>
    </message>
    <message>
        <source>the marker has never been recharged</source>
        <translation>der magic marker wurde nie aufgeladen</translation>
    </message>
    <message>
        <source>the marker is too dry to begin</source>
        <translation>der Marker ist zu trocken, um anzufangen</translation>
    </message>
    <message>
        <source>the meal neither hurts nor sickens you</source>
        <translation>die Mahlzeit verletzt dich nicht und macht dich nicht krank</translation>
    </message>
    <message>
        <source>the message %1 is not known in %2</source>
        <translation>die Meldung %1 ist in %2 nicht bekannt</translation>
    </message>
    <message>
        <source>the missile hits you</source>
        <translation>das Geschoss trifft dich</translation>
    </message>
    <message>
        <source>the mixture evaporates</source>
        <translation>die Mischung verdampft</translation>
    </message>
    <message>
        <source>the mixture explodes</source>
        <translation>die Mischung explodiert</translation>
    </message>
    <message>
        <source>the monster has only just died</source>
        <translation>das Monster ist gerade erst gestorben</translation>
    </message>
    <message>
        <source>the monsters on the level are woken</source>
        <translation>die Monster der Ebene werden geweckt</translation>
    </message>
    <message>
        <source>the moon is full</source>
        <translation>es ist Vollmond</translation>
    </message>
    <message>
        <source>the moon is new</source>
        <translation>es ist Neumond</translation>
    </message>
    <message>
        <source>the name is missing</source>
        <translation>der Name fehlt</translation>
    </message>
    <message>
        <source>the notebook is empty</source>
        <translation>das Notizbuch ist leer</translation>
    </message>
    <message>
        <source>the notebook is full; remove a note</source>
        <translation>das Notizbuch ist voll; entferne eine Notiz</translation>
    </message>
    <message>
        <source>the numbers in the question</source>
        <translation>die Zahlen in der Frage</translation>
    </message>
    <message>
        <source>the offer does not say how many %1 it is for; offer just one</source>
        <translation>das Angebot sagt nicht, für wie viele %1 es gilt; biete nur ein Stück an</translation>
    </message>
    <message>
        <source>the page has more than 2,000,000 links, templates and tags, the limit for an audit</source>
        <translation>die Seite hat mehr als 2.000.000 Links, Vorlagen und Tags, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>the page is larger than 16 MiB, the limit for an audit</source>
        <translation>die Seite ist größer als 16 MiB, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>the page&apos;s comments make more than 64 MiB of tables, the limit for an audit</source>
        <translation>die Kommentare der Seite erzeugen mehr als 64 MiB Tabellen, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>the page&apos;s comments need more than 1,000 commands, the limit for an audit</source>
        <translation>die Kommentare der Seite brauchen mehr als 1.000 Befehle, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>the pane has closed</source>
        <translation>der Bereich wurde geschlossen</translation>
    </message>
    <message>
        <source>the paste does not show where you stand; type @ on your square</source>
        <translation>der eingefügte Text zeigt nicht, wo du stehst; tipp @ auf dein Feld</translation>
    </message>
    <message>
        <source>the paste has %1 more than this level&apos;s boulders, and mimics pose as boulders here; type m over each mimic</source>
        <translation>der eingefügte Text hat %1 mehr Felsbrocken als diese Ebene, und Mimics geben sich hier als Felsbrocken aus; tipp m über jeden Mimic</translation>
    </message>
    <message>
        <source>the paste has a trap at %1, where this version&apos;s level has none; check the game, or type . there if it is harmless</source>
        <translation>der eingefügte Text hat bei %1 eine Falle, wo die Ebene dieser Version keine hat; prüf das Spiel oder tipp dort ., wenn sie harmlos ist</translation>
    </message>
    <message>
        <source>the paste is not flipped as --flip says; leave --flip out</source>
        <translation>der eingefügte Text ist nicht so gespiegelt, wie --flip sagt; lass --flip weg</translation>
    </message>
    <message>
        <source>the paste shows %1 @; type . over those that are not you</source>
        <translation>der eingefügte Text zeigt %1 @; tipp . über die, die nicht du sind</translation>
    </message>
    <message>
        <source>the paste shows %1, not %2</source>
        <translation>der eingefügte Text zeigt %1, nicht %2</translation>
    </message>
    <message>
        <source>the paste shows no Sokoban level of %1; copy the whole map, with no menu over it</source>
        <translation>der eingefügte Text zeigt keine Sokoban-Ebene von %1; kopier die ganze Karte, ohne Menü darüber</translation>
    </message>
    <message>
        <source>the paste shows no boulders; they must be drawn as 0, ` or 8</source>
        <translation>der eingefügte Text zeigt keine Felsbrocken; sie müssen als 0, ` oder 8 gezeichnet sein</translation>
    </message>
    <message>
        <source>the pit floods</source>
        <translation>die Grube läuft voll</translation>
    </message>
    <message>
        <source>the place &apos;%1&apos; lies at a depth from %2 to %3</source>
        <translation>der Ort &apos;%1&apos; liegt in einer Tiefe von %2 bis %3</translation>
    </message>
    <message>
        <source>the place lights up</source>
        <translation>es wird hell</translation>
    </message>
    <message>
        <source>the poison gas lingers as a cloud</source>
        <translation>das Giftgas bleibt als Wolke hängen</translation>
    </message>
    <message>
        <source>the polymorph kills you</source>
        <translation>die Verwandlung tötet dich</translation>
    </message>
    <message>
        <source>the potion is diluted</source>
        <translation>der Trank wird verdünnt</translation>
    </message>
    <message>
        <source>the prayer is accepted</source>
        <translation>das Gebet wird erhört</translation>
    </message>
    <message>
        <source>the price</source>
        <translation>der Preis</translation>
    </message>
    <message>
        <source>the priest calls you a cheapskate</source>
        <translation>der Priester nennt dich einen Geizhals</translation>
    </message>
    <message>
        <source>the priest&apos;s sums depend on the gold that you carry openly; give it</source>
        <translation>die Beträge des Priesters hängen vom Gold ab, das du offen trägst; gib es an</translation>
    </message>
    <message>
        <source>the query needs too much memory; narrow it with WHERE or LIMIT</source>
        <translation>die Abfrage braucht zu viel Speicher; enge sie mit WHERE oder LIMIT ein</translation>
    </message>
    <message>
        <source>the query was stopped after two seconds; narrow it with WHERE or LIMIT</source>
        <translation>die Abfrage wurde nach zwei Sekunden abgebrochen; enge sie mit WHERE oder LIMIT ein</translation>
    </message>
    <message>
        <source>the recording has ended</source>
        <translation>die Aufzeichnung ist zu Ende</translation>
    </message>
    <message>
        <source>the recording is cut short, so the hero is as she stood at the cut</source>
        <translation>die Aufzeichnung bricht ab, daher zeigt der Held den Stand an dieser Stelle</translation>
    </message>
    <message>
        <source>the recording is damaged after byte %1, so the hero is as she stood there</source>
        <translation>die Aufzeichnung ist nach Byte %1 beschädigt, daher zeigt der Held den Stand an dieser Stelle</translation>
    </message>
    <message>
        <source>the recording was moved or cut short</source>
        <translation>die Aufzeichnung wurde verschoben oder gekürzt</translation>
    </message>
    <message>
        <source>the result is diluted</source>
        <translation>das Ergebnis ist verdünnt</translation>
    </message>
    <message>
        <source>the result is too large; add a LIMIT or choose fewer columns</source>
        <translation>das Ergebnis ist zu groß; füg ein LIMIT hinzu oder wähl weniger Spalten</translation>
    </message>
    <message>
        <source>the ring does not show its enchantment; give it, as in &apos;enchantment=2&apos;</source>
        <translation>der Ring zeigt seine Verzauberung nicht; gib sie an, etwa &apos;enchantment=2&apos;</translation>
    </message>
    <message>
        <source>the ring explodes</source>
        <translation>der Ring explodiert</translation>
    </message>
    <message>
        <source>the ring is of a stuff that your form can eat</source>
        <translation>der Ring ist aus einem Material, das deine Gestalt essen kann</translation>
    </message>
    <message>
        <source>the ring survives</source>
        <translation>der Ring bleibt heil</translation>
    </message>
    <message>
        <source>the saved hero is damaged: %1</source>
        <translation>der gespeicherte Held ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the scales become a shield</source>
        <translation>die Schuppen werden zum Schild</translation>
    </message>
    <message>
        <source>the scales become scale mail</source>
        <translation>die Schuppen werden zum Schuppenpanzer</translation>
    </message>
    <message>
        <source>the scales meld onto the suit</source>
        <translation>die Schuppen verschmelzen mit der Rüstung</translation>
    </message>
    <message>
        <source>the scroll does not show its curse status; give it, as in &apos;scroll=uncursed&apos;</source>
        <translation>die Schriftrolle zeigt ihren Fluchstatus nicht; gib ihn an, etwa &apos;scroll=uncursed&apos;</translation>
    </message>
    <message>
        <source>the scroll is blessed</source>
        <translation>die Schriftrolle ist gesegnet</translation>
    </message>
    <message>
        <source>the scroll is cursed</source>
        <translation>die Schriftrolle ist verflucht</translation>
    </message>
    <message>
        <source>the scroll is uncursed</source>
        <translation>die Schriftrolle ist nicht verflucht</translation>
    </message>
    <message>
        <source>the scroll is written</source>
        <translation>die Schriftrolle wird geschrieben</translation>
    </message>
    <message>
        <source>the second weapon would slip from your hand</source>
        <translation>die Zweitwaffe würde dir aus der Hand rutschen</translation>
    </message>
    <message>
        <source>the shopkeeper is short of money, so this offer tells nothing of the item</source>
        <translation>dem Ladenbesitzer fehlt Geld, daher verrät dieses Angebot nichts über den Gegenstand</translation>
    </message>
    <message>
        <source>the sink</source>
        <translation>dem Spülbecken</translation>
    </message>
    <message>
        <source>the sink becomes a fountain</source>
        <translation>das Spülbecken wird zum Brunnen</translation>
    </message>
    <message>
        <source>the sink is still there</source>
        <translation>das Spülbecken ist noch da</translation>
    </message>
    <message>
        <source>the slime burns away</source>
        <translation>der Schleim verbrennt</translation>
    </message>
    <message>
        <source>the source file and line are missing</source>
        <translation>Quelldatei und Zeile fehlen</translation>
    </message>
    <message>
        <source>the species is extinct afterwards</source>
        <translation>die Art ist danach ausgestorben</translation>
    </message>
    <message>
        <source>the spell costs %1 energy, and you have %2</source>
        <translation>der Zauber kostet %1 Energie, und du hast %2</translation>
    </message>
    <message>
        <source>the spell fails</source>
        <translation>der Zauber misslingt</translation>
    </message>
    <message>
        <source>the spell is cast</source>
        <translation>der Zauber gelingt</translation>
    </message>
    <message>
        <source>the square becomes floor</source>
        <translation>das Feld wird zu Boden</translation>
    </message>
    <message>
        <source>the square has kelp</source>
        <translation>das Feld hat Seetang</translation>
    </message>
    <message>
        <source>the square has no kelp</source>
        <translation>das Feld hat keinen Seetang</translation>
    </message>
    <message>
        <source>the stack is too large; give at most 32767</source>
        <translation>der Stapel ist zu groß; gib höchstens 32767 an</translation>
    </message>
    <message>
        <source>the status line shows a polymorphed hero, but not her form; set it</source>
        <translation>die Statuszeile zeigt einen verwandelten Helden, aber nicht seine Gestalt; trag sie ein</translation>
    </message>
    <message>
        <source>the steed stops being tame</source>
        <translation>das Reittier ist nicht mehr zahm</translation>
    </message>
    <message>
        <source>the strain would most likely make you pass out</source>
        <translation>die Anstrengung würde dich höchstwahrscheinlich ohnmächtig werden lassen</translation>
    </message>
    <message>
        <source>the tables have more than 1,000,000 cells, the limit for an audit</source>
        <translation>die Tabellen haben mehr als 1.000.000 Zellen, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>the text is longer than %1 bytes; paste a few lines</source>
        <translation>der Text ist länger als %1 Bytes; füg nur ein paar Zeilen ein</translation>
    </message>
    <message>
        <source>the text to search for is longer than %1 bytes</source>
        <translation>der Suchtext ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>the throne</source>
        <translation>dem Thron</translation>
    </message>
    <message>
        <source>the throne is exhausted</source>
        <translation>der Thron ist erschöpft</translation>
    </message>
    <message>
        <source>the throne is still there</source>
        <translation>der Thron ist noch da</translation>
    </message>
    <message>
        <source>the throne vanishes</source>
        <translation>der Thron verschwindet</translation>
    </message>
    <message>
        <source>the tool does not show its charges; give &apos;charges=none&apos; or &apos;charges=full&apos;</source>
        <translation>das Werkzeug zeigt seine Ladungen nicht; gib &apos;charges=none&apos; oder &apos;charges=full&apos; an</translation>
    </message>
    <message>
        <source>the touch does nothing</source>
        <translation>die Berührung bewirkt nichts</translation>
    </message>
    <message>
        <source>the touch of death</source>
        <translation>die Todesberührung</translation>
    </message>
    <message>
        <source>the town&apos;s Watch attacks you</source>
        <translation>die Stadtwache greift dich an</translation>
    </message>
    <message>
        <source>the trap explodes, and refills your energy</source>
        <translation>die Falle explodiert und füllt deine Energie auf</translation>
    </message>
    <message>
        <source>the trap is a dud</source>
        <translation>die Falle ist ein Blindgänger</translation>
    </message>
    <message>
        <source>the trap proves empty</source>
        <translation>die Falle erweist sich als leer</translation>
    </message>
    <message>
        <source>the turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>the turn is not known; give it first, as in %1</source>
        <translation>der Zug ist nicht bekannt; stell ihn voran, etwa %1</translation>
    </message>
    <message>
        <source>the unicorn ends up peaceful</source>
        <translation>das Einhorn ist am Ende friedlich</translation>
    </message>
    <message>
        <source>the unicorn keeps the gem</source>
        <translation>das Einhorn behält den Edelstein</translation>
    </message>
    <message>
        <source>the value is longer than %1 bytes</source>
        <translation>der Wert ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>the vapor blinds you</source>
        <translation>der Dampf blendet dich</translation>
    </message>
    <message>
        <source>the vapor confuses you</source>
        <translation>der Dampf verwirrt dich</translation>
    </message>
    <message>
        <source>the vapor leaves you helpless</source>
        <translation>der Dampf macht dich hilflos</translation>
    </message>
    <message>
        <source>the vapor turns you into a beast</source>
        <translation>der Dampf verwandelt dich in ein Tier</translation>
    </message>
    <message>
        <source>the victim ends up on the water or lava</source>
        <translation>das Opfer landet auf dem Wasser oder der Lava</translation>
    </message>
    <message>
        <source>the victim is killed</source>
        <translation>das Opfer wird getötet</translation>
    </message>
    <message>
        <source>the victim is safe</source>
        <translation>das Opfer ist in Sicherheit</translation>
    </message>
    <message>
        <source>the wand digs</source>
        <translation>der Zauberstab gräbt</translation>
    </message>
    <message>
        <source>the wand does not show its charges; give &apos;charges=none&apos; or &apos;charges=full&apos;</source>
        <translation>der Zauberstab zeigt seine Ladungen nicht; gib &apos;charges=none&apos; oder &apos;charges=full&apos; an</translation>
    </message>
    <message>
        <source>the wand does not show its charges; give &apos;charges=some&apos; or &apos;charges=none&apos;</source>
        <translation>der Zauberstab zeigt seine Ladungen nicht an; gib &apos;charges=some&apos; oder &apos;charges=none&apos; an</translation>
    </message>
    <message>
        <source>the wand explodes</source>
        <translation>der Zauberstab explodiert</translation>
    </message>
    <message>
        <source>the wand fights your writing</source>
        <translation>der Zauberstab wehrt sich gegen das Schreiben</translation>
    </message>
    <message>
        <source>the wand goes off</source>
        <translation>der Zauberstab löst aus</translation>
    </message>
    <message>
        <source>the wand has a charge left</source>
        <translation>der Zauberstab hat noch eine Ladung</translation>
    </message>
    <message>
        <source>the wand has never been recharged</source>
        <translation>der Zauberstab wurde nie aufgeladen</translation>
    </message>
    <message>
        <source>the wand is too worn out</source>
        <translation>der Zauberstab ist zu abgenutzt</translation>
    </message>
    <message>
        <source>the wand survives</source>
        <translation>der Zauberstab bleibt heil</translation>
    </message>
    <message>
        <source>the wand turns to dust</source>
        <translation>der Zauberstab zerfällt zu Staub</translation>
    </message>
    <message>
        <source>the water curses</source>
        <translation>das Wasser verflucht</translation>
    </message>
    <message>
        <source>the water is contaminated</source>
        <translation>das Wasser ist verseucht</translation>
    </message>
    <message>
        <source>the water lifts a curse</source>
        <translation>das Wasser nimmt einen Fluch</translation>
    </message>
    <message>
        <source>the water would put it out; do that first</source>
        <translation>das Wasser würde es löschen; lösch es zuerst selbst</translation>
    </message>
    <message>
        <source>the way is clear</source>
        <translation>der Weg ist frei</translation>
    </message>
    <message>
        <source>the weapon ends up erodeproof</source>
        <translation>die Waffe ist am Ende erosionsfest</translation>
    </message>
    <message>
        <source>the weapon evaporates</source>
        <translation>die Waffe verdampft</translation>
    </message>
    <message>
        <source>the weapon survives</source>
        <translation>die Waffe bleibt erhalten</translation>
    </message>
    <message>
        <source>the window takes one game, such as --game %1</source>
        <translation>das Fenster nimmt nur ein Spiel, etwa --game %1</translation>
    </message>
    <message>
        <source>the wish is wasted</source>
        <translation>der Wunsch ist vergeudet</translation>
    </message>
    <message>
        <source>the worm tooth becomes a crysknife</source>
        <translation>der worm tooth wird zum crysknife</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>there are more keys to sort by than columns</source>
        <translation>es gibt mehr Sortierschlüssel als Spalten</translation>
    </message>
    <message>
        <source>there are two enchantments; give only one</source>
        <translation>es gibt zwei Verzauberungen; gib nur eine an</translation>
    </message>
    <message>
        <source>there is no SQL statement; try &apos;SELECT name FROM sqlite_schema&apos;</source>
        <translation>es gibt keine SQL-Anweisung; versuch &apos;SELECT name FROM sqlite_schema&apos;</translation>
    </message>
    <message>
        <source>there is no file to keep the notes in; give --save FILE</source>
        <translation>es gibt keine Datei für die Notizen; gib --save DATEI an</translation>
    </message>
    <message>
        <source>there is no floor to write on</source>
        <translation>hier ist kein Boden, auf den du schreiben kannst</translation>
    </message>
    <message>
        <source>there is no gift</source>
        <translation>es gibt kein Geschenk</translation>
    </message>
    <message>
        <source>there is no message</source>
        <translation>es kommt keine Meldung</translation>
    </message>
    <message>
        <source>there is no wand of cancellation or magical bag inside it</source>
        <translation>darin ist kein wand of cancellation und kein magischer Beutel</translation>
    </message>
    <message>
        <source>they can outlast your form, and may then kill you</source>
        <translation>sie können deine Gestalt überdauern und dich dann töten</translation>
    </message>
    <message>
        <source>things identified</source>
        <translation>identifizierte Dinge</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; is never closed by &lt;/%2&gt;</source>
        <translation>dieses &lt;%1&gt; wird nie mit &lt;/%2&gt; geschlossen</translation>
    </message>
    <message>
        <source>this Farlook reads only format 1</source>
        <translation>dieses Farlook liest nur Format 1</translation>
    </message>
    <message>
        <source>this JSON is not a saved hero, which has &quot;format&quot;: &quot;farlook-hero&quot;</source>
        <translation>dieses JSON ist kein gespeicherter Held, denn der hat &quot;format&quot;: &quot;farlook-hero&quot;</translation>
    </message>
    <message>
        <source>this Plane has no floor to dig</source>
        <translation>diese Elementarebene hat keinen Boden zum Graben</translation>
    </message>
    <message>
        <source>this acts on the %1 itself, which is no alchemy</source>
        <translation>das wirkt auf %1 selbst und ist keine Alchemie</translation>
    </message>
    <message>
        <source>this applies only to dragon armor; use genocided=no</source>
        <translation>das gilt nur für Drachenrüstung; nimm genocided=no</translation>
    </message>
    <message>
        <source>this comment is never closed by &apos;--&gt;&apos;</source>
        <translation>dieser Kommentar wird nie mit &apos;--&gt;&apos; geschlossen</translation>
    </message>
    <message>
        <source>this discovery is no item of %1</source>
        <translation>diese Entdeckung ist kein Gegenstand aus %1</translation>
    </message>
    <message>
        <source>this file is compressed; unpack it first</source>
        <translation>diese Datei ist komprimiert; entpack sie zuerst</translation>
    </message>
    <message>
        <source>this is an opposed god&apos;s altar</source>
        <translation>dies ist der Altar eines gegnerischen Gottes</translation>
    </message>
    <message>
        <source>this is another god&apos;s altar</source>
        <translation>dies ist der Altar eines anderen Gottes</translation>
    </message>
    <message>
        <source>this is another hero than the one in %1; save under another name</source>
        <translation>das ist ein anderer Held als der in %1; speichere unter einem anderen Namen</translation>
    </message>
    <message>
        <source>this is from %1, which Farlook does not know; choose the game to read it as</source>
        <translation>das stammt aus %1, das Farlook nicht kennt; wähl das Spiel, als das es gelesen werden soll</translation>
    </message>
    <message>
        <source>this is no MediaWiki XML dump that Farlook reads: %1</source>
        <translation>das ist kein MediaWiki-XML-Dump, den Farlook liest: %1</translation>
    </message>
    <message>
        <source>this is no wand; try &apos;wand of fire (0:4)&apos;</source>
        <translation>das ist kein Zauberstab; versuch &apos;wand of fire (0:4)&apos;</translation>
    </message>
    <message>
        <source>this is not text in UTF-8, Windows-1252 or UTF-16 with a byte order mark, or it is damaged; save it as UTF-8</source>
        <translation>das ist kein Text in UTF-8, Windows-1252 oder UTF-16 mit Byte-Order-Mark, oder er ist beschädigt; speichere ihn als UTF-8</translation>
    </message>
    <message>
        <source>this is not text; paste the inventory or a dumplog, since a saved game cannot be read</source>
        <translation>das ist kein Text; füg das Inventar oder ein Dumplog ein, denn ein Spielstand lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>this item is on the floor</source>
        <translation>dieser Gegenstand liegt auf dem Boden</translation>
    </message>
    <message>
        <source>this list looks like a part of the pack, so the items from before it are kept</source>
        <translation>diese Liste sieht nach einem Teil des Inventars aus, daher bleiben die früheren Gegenstände erhalten</translation>
    </message>
    <message>
        <source>this may never end; give a number of tries</source>
        <translation>das endet vielleicht nie; gib eine Zahl von Versuchen an</translation>
    </message>
    <message>
        <source>this menu is not the inventory; paste a container&apos;s &apos;Contents of&apos; list instead</source>
        <translation>dieses Menü ist nicht das Inventar; füg stattdessen die Liste &apos;Contents of&apos; eines Behälters ein</translation>
    </message>
    <message>
        <source>this price includes the contents, so it tells nothing of the container</source>
        <translation>dieser Preis schließt den Inhalt ein und verrät daher nichts über den Behälter</translation>
    </message>
    <message>
        <source>this question does not apply to %1; the nearest that it takes is %2</source>
        <translation>diese Frage passt nicht zu %1; am nächsten liegt %2</translation>
    </message>
    <message>
        <source>this question does not apply to %1; try &apos;gray dragon&apos;</source>
        <translation>diese Frage passt nicht zu %1; versuch &apos;gray dragon&apos;</translation>
    </message>
    <message>
        <source>this search needs more work than Farlook allows; reduce --chance</source>
        <translation>diese Suche braucht mehr Rechenarbeit, als Farlook erlaubt; verringere --chance</translation>
    </message>
    <message>
        <source>this sweep needs more work than Farlook allows; reduce the range of --vary, or add a step</source>
        <translation>diese Reihe braucht mehr Rechenarbeit, als Farlook erlaubt; verkleinere den Bereich von --vary oder gib einen Schritt an</translation>
    </message>
    <message>
        <source>this table has more than 1,000 columns, the limit for an audit</source>
        <translation>diese Tabelle hat mehr als 1.000 Spalten, die Grenze für eine Prüfung</translation>
    </message>
    <message>
        <source>this table&apos;s &apos;{|&apos; is never closed by &apos;|}&apos;</source>
        <translation>das &apos;{|&apos; dieser Tabelle wird nie mit &apos;|}&apos; geschlossen</translation>
    </message>
    <message>
        <source>this template&apos;s &apos;{{&apos; is never closed by &apos;}}&apos;</source>
        <translation>das &apos;{{&apos; dieser Vorlage wird nie mit &apos;}}&apos; geschlossen</translation>
    </message>
    <message>
        <source>this web page cannot be read; save the dumplog as text</source>
        <translation>diese Webseite lässt sich nicht lesen; speichere das Dumplog als Text</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>throne room</source>
        <translation>Thronsaal</translation>
    </message>
    <message>
        <source>time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>tmux does not answer</source>
        <translation>tmux antwortet nicht</translation>
    </message>
    <message>
        <source>tmux has detached Farlook</source>
        <translation>tmux hat Farlook getrennt</translation>
    </message>
    <message>
        <source>tmux would not show the pane</source>
        <translation>tmux wollte den Bereich nicht zeigen</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>bis zum Ende</translation>
    </message>
    <message>
        <source>to throw Mjollnir you must wield it, and have a strength of 25</source>
        <translation>um Mjollnir zu werfen, musst du ihn führen und Stärke 25 haben</translation>
    </message>
    <message>
        <source>too many unknown items change this answer; identify some of them, or leave them out</source>
        <translation>zu viele unbekannte Gegenstände ändern diese Antwort; identifiziere einige oder lass sie weg</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>top to bottom</source>
        <translation>oben und unten</translation>
    </message>
    <message>
        <source>touching it with bare skin turns you to stone</source>
        <translation>berührst du es mit bloßer Haut, versteinerst du</translation>
    </message>
    <message>
        <source>touching the corpse turns you to stone</source>
        <translation>das Berühren der Leiche versteinert dich</translation>
    </message>
    <message>
        <source>tourist rates</source>
        <translation>Touristenpreise</translation>
    </message>
    <message>
        <source>toxic waste</source>
        <translation>Giftmüll</translation>
    </message>
    <message>
        <source>trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>trap door</source>
        <translation>Falltür</translation>
    </message>
    <message>
        <source>trapped</source>
        <translation>in einer Falle</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>trouble needs --hero FILE, with your status lines and inventory, or a trouble such as stoning</source>
        <translation>trouble braucht --hero DATEI mit deinen Statuszeilen und deinem Inventar, oder eine Notlage wie stoning</translation>
    </message>
    <message>
        <source>troubles left</source>
        <translation>verbleibende Leiden</translation>
    </message>
    <message>
        <source>troubles left: %1; points left: %2</source>
        <translation>verbleibende Leiden: %1; verbleibende Punkte: %2</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>turn %1 is still to come; you are at turn %2</source>
        <translation>Zug %1 kommt erst noch; du bist bei Zug %2</translation>
    </message>
    <message>
        <source>turning to slime</source>
        <translation>Verschleimung</translation>
    </message>
    <message>
        <source>turning to stone</source>
        <translation>Versteinerung</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>turns blind or confused</source>
        <translation>Züge blind oder verwirrt</translation>
    </message>
    <message>
        <source>turns held or asleep</source>
        <translation>Züge festgehalten oder schlafend</translation>
    </message>
    <message>
        <source>turns helpless</source>
        <translation>Züge hilflos</translation>
    </message>
    <message>
        <source>turns of light</source>
        <translation>Züge mit Licht</translation>
    </message>
    <message>
        <source>turns of paralysis</source>
        <translation>Züge der Lähmung</translation>
    </message>
    <message>
        <source>turns of study</source>
        <translation>Züge des Studiums</translation>
    </message>
    <message>
        <source>turns paralysed</source>
        <translation>Züge gelähmt</translation>
    </message>
    <message>
        <source>turns that a new trouble lasts, or leaves you to live</source>
        <translation>Züge, die ein neues Leiden anhält oder dir zu leben lässt</translation>
    </message>
    <message>
        <source>turns that it lasts</source>
        <translation>Züge, die es anhält</translation>
    </message>
    <message>
        <source>turns until one of you dies</source>
        <translation>Züge, bis einer von euch stirbt</translation>
    </message>
    <message>
        <source>turns you to stone</source>
        <translation>versteinert dich</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>zweihändig</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>ohne Gesinnung</translation>
    </message>
    <message>
        <source>unchanging</source>
        <translation>Unveränderlichkeit</translation>
    </message>
    <message>
        <source>unconscious</source>
        <translation>bewusstlos</translation>
    </message>
    <message>
        <source>uncursed</source>
        <translation>nicht verflucht</translation>
    </message>
    <message>
        <source>under water a new body may drown at once, which Farlook does not follow; leave the water first</source>
        <translation>unter Wasser kann ein neuer Körper sofort ertrinken, was Farlook nicht verfolgt; verlass zuerst das Wasser</translation>
    </message>
    <message>
        <source>unencumbered</source>
        <translation>unbelastet</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>unverletzt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>%1 %2 ist unbekannt</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean &apos;%3&apos;?</source>
        <translation>%1 %2 ist unbekannt; meinst du &apos;%3&apos;?</translation>
    </message>
    <message>
        <source>unknown column %1</source>
        <translation>unbekannte Spalte %1</translation>
    </message>
    <message>
        <source>unskilled</source>
        <translation>ungeübt</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>unusable hands</source>
        <translation>unbrauchbare Hände</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>up from depth 1, with the Amulet</source>
        <translation>aufwärts ab Tiefe 1, mit dem Amulett</translation>
    </message>
    <message>
        <source>useless here</source>
        <translation>hier nutzlos</translation>
    </message>
    <message>
        <source>usually cursed</source>
        <translation>meist verflucht</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>vampires keep their own shape in %1; use &apos;no&apos;</source>
        <translation>in %1 behalten Vampire ihre Gestalt; nimm &apos;no&apos;</translation>
    </message>
    <message>
        <source>very fast speed</source>
        <translation>große Schnelligkeit</translation>
    </message>
    <message>
        <source>very old</source>
        <translation>sehr alt</translation>
    </message>
    <message>
        <source>vibrating square</source>
        <translation>vibrierendes Feld</translation>
    </message>
    <message>
        <source>waits until it sees you</source>
        <translation>wartet, bis es dich sieht</translation>
    </message>
    <message>
        <source>waits until you come close</source>
        <translation>wartet, bis du nahe kommst</translation>
    </message>
    <message>
        <source>walk to the door</source>
        <translation>geh zur Tür</translation>
    </message>
    <message>
        <source>walk to the stairs</source>
        <translation>geh zur Treppe</translation>
    </message>
    <message>
        <source>walks through walls</source>
        <translation>geht durch Wände</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>wall of lava</source>
        <translation>Lavawand</translation>
    </message>
    <message>
        <source>walls that cannot be dug</source>
        <translation>Wände, die sich nicht durchgraben lassen</translation>
    </message>
    <message>
        <source>walls that cannot be phased through</source>
        <translation>Wände, die sich nicht durchschreiten lassen</translation>
    </message>
    <message>
        <source>wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>waning crescent</source>
        <translation>abnehmende Sichel</translation>
    </message>
    <message>
        <source>waning gibbous</source>
        <translation>abnehmender Mond</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>gewarnt</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>warning of monsters</source>
        <translation>Warnung vor Monstern</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>water gets in</source>
        <translation>Wasser dringt ein</translation>
    </message>
    <message>
        <source>water gets to what it holds</source>
        <translation>Wasser dringt zum Inhalt durch</translation>
    </message>
    <message>
        <source>water is always clear; leave it out</source>
        <translation>Wasser ist immer klar; lass das weg</translation>
    </message>
    <message>
        <source>water moccasins</source>
        <translation>water moccasins</translation>
    </message>
    <message>
        <source>water moccasins appear</source>
        <translation>water moccasins erscheinen</translation>
    </message>
    <message>
        <source>water walking</source>
        <translation>Wasserwandeln</translation>
    </message>
    <message>
        <source>waxing crescent</source>
        <translation>zunehmende Sichel</translation>
    </message>
    <message>
        <source>waxing gibbous</source>
        <translation>zunehmender Mond</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>schwach</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>web</source>
        <translation>Spinnennetz</translation>
    </message>
    <message>
        <source>what comes in its place</source>
        <translation>was stattdessen kommt</translation>
    </message>
    <message>
        <source>what it becomes</source>
        <translation>was daraus wird</translation>
    </message>
    <message>
        <source>what it holds is priced with it; ask about each thing, and &apos;%1&apos; alone</source>
        <translation>der Inhalt wird mitberechnet; frage nach jedem Stück einzeln und nach &apos;%1&apos; allein</translation>
    </message>
    <message>
        <source>what this trap does to you hangs on your steed, which Farlook does not know</source>
        <translation>was diese Falle dir antut, hängt von deinem Reittier ab, das Farlook nicht kennt</translation>
    </message>
    <message>
        <source>what you fight with now</source>
        <translation>womit du jetzt kämpfst</translation>
    </message>
    <message>
        <source>what you notice</source>
        <translation>was du bemerkst</translation>
    </message>
    <message>
        <source>where it goes</source>
        <translation>wohin er kommt</translation>
    </message>
    <message>
        <source>where nothing was written</source>
        <translation>an einer unbeschriebenen Stelle</translation>
    </message>
    <message>
        <source>whether it rusts depends on its appearance, and rust does it no harm; ask about a scroll, spellbook, potion, weapon or piece of armor</source>
        <translation>ob es rostet, hängt vom Aussehen ab, und Rost schadet ihm nicht; frag nach Schriftrolle, Zauberbuch, Trank, Waffe oder Rüstungsteil</translation>
    </message>
    <message>
        <source>whether it rusts, which changes the odds, goes by its look in this game</source>
        <translation>ob es rostet, was die Chancen ändert, hängt von seinem Aussehen in diesem Spiel ab</translation>
    </message>
    <message>
        <source>while blind</source>
        <translation>in blindem Zustand</translation>
    </message>
    <message>
        <source>while blind and deaf</source>
        <translation>in blindem und taubem Zustand</translation>
    </message>
    <message>
        <source>while confused or stunned you are too impaired to perform the rite</source>
        <translation>verwirrt oder benommen kannst du den Ritus nicht vollziehen</translation>
    </message>
    <message>
        <source>while hallucinating</source>
        <translation>während einer Halluzination</translation>
    </message>
    <message>
        <source>wielded or worn</source>
        <translation>in der Hand oder angelegt</translation>
    </message>
    <message>
        <source>wielding that corpse without gloves turns you to stone</source>
        <translation>diese Leiche ohne Handschuhe zu führen versteinert dich</translation>
    </message>
    <message>
        <source>wisdom</source>
        <translation>Weisheit</translation>
    </message>
    <message>
        <source>wishes for eroded items are not covered; leave those words out</source>
        <translation>Wünsche nach erodierten Gegenständen sind nicht erfasst; lass diese Wörter weg</translation>
    </message>
    <message>
        <source>with a sling in hand you would shoot the gem; put the sling away first</source>
        <translation>mit einer Schleuder in der Hand würdest du den Edelstein verschießen; steck sie zuerst weg</translation>
    </message>
    <message>
        <source>with an identified cursed scroll %1 goes on to use the scales that it has just freed, so the outcome cannot be known; try unidentified=yes</source>
        <translation>mit einer identifizierten verfluchten Schriftrolle benutzt %1 die eben freigegebenen Schuppen weiter, daher ist der Ausgang ungewiss; versuch unidentified=yes</translation>
    </message>
    <message>
        <source>with another item on the sink</source>
        <translation>mit einem anderen Gegenstand auf dem Spülbecken</translation>
    </message>
    <message>
        <source>with bad Luck</source>
        <translation>mit negativem Glück</translation>
    </message>
    <message>
        <source>with fewer than 3 hit points, whether being remade kills you depends on how each of your levels was rolled, which you cannot know</source>
        <translation>bei weniger als 3 Trefferpunkten hängt es von den Würfen für jede deiner Stufen ab, ob dich das Neuerschaffen tötet, und die kannst du nicht kennen</translation>
    </message>
    <message>
        <source>with the Amulet, its level rests on the deepest level that you have reached; give that</source>
        <translation>mit dem Amulett hängt seine Stufe von der tiefsten Ebene ab, die du erreicht hast; gib diese an</translation>
    </message>
    <message>
        <source>without Basic skill you ride too poorly to reach the floor; if you have it, paste your #enhance list too</source>
        <translation>ohne Grundkenntnisse reitest du zu schlecht, um den Boden zu erreichen; hast du sie, füge auch deine #enhance-Liste ein</translation>
    </message>
    <message>
        <source>without your gloves, the corpse in your hand would turn you to stone</source>
        <translation>ohne deine Handschuhe würde dich die Leiche in deiner Hand versteinern</translation>
    </message>
    <message>
        <source>without your shield</source>
        <translation>ohne deinen Schild</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>schlimmster</translation>
    </message>
    <message>
        <source>worth extra experience</source>
        <translation>bringt zusätzliche Erfahrung</translation>
    </message>
    <message>
        <source>wounded legs</source>
        <translation>verletzte Beine</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>you aggravate monsters</source>
        <translation>du reizt Monster auf</translation>
    </message>
    <message>
        <source>you aggravate the level&apos;s monsters</source>
        <translation>du reizt die Monster der Ebene auf</translation>
    </message>
    <message>
        <source>you anger a god</source>
        <translation>du erzürnst einen Gott</translation>
    </message>
    <message>
        <source>you are already sitting on your steed</source>
        <translation>du sitzt schon auf deinem Reittier</translation>
    </message>
    <message>
        <source>you are asked for a wish</source>
        <translation>du wirst nach einem Wunsch gefragt</translation>
    </message>
    <message>
        <source>you are asked for an item, which would be drained</source>
        <translation>du wirst nach einem Gegenstand gefragt, der entladen würde</translation>
    </message>
    <message>
        <source>you are being strangled</source>
        <translation>du wirst gewürgt</translation>
    </message>
    <message>
        <source>you are being strangled, and cannot drink</source>
        <translation>du wirst gewürgt und kannst nicht trinken</translation>
    </message>
    <message>
        <source>you are being strangled, and cannot eat</source>
        <translation>du wirst gewürgt und kannst nicht essen</translation>
    </message>
    <message>
        <source>you are blind</source>
        <translation>du bist blind</translation>
    </message>
    <message>
        <source>you are blind, and cannot sense the steed</source>
        <translation>du bist blind und kannst das Reittier nicht wahrnehmen</translation>
    </message>
    <message>
        <source>you are blind, and have not seen the scroll&apos;s label</source>
        <translation>du bist blind und hast die Aufschrift der Schriftrolle nicht gesehen</translation>
    </message>
    <message>
        <source>you are blinded</source>
        <translation>du wirst geblendet</translation>
    </message>
    <message>
        <source>you are both still standing</source>
        <translation>ihr steht beide noch</translation>
    </message>
    <message>
        <source>you are carrying too much</source>
        <translation>du trägst zu viel</translation>
    </message>
    <message>
        <source>you are caught in a trap</source>
        <translation>du steckst in einer Falle</translation>
    </message>
    <message>
        <source>you are chained to a ball</source>
        <translation>du bist an eine Kugel gekettet</translation>
    </message>
    <message>
        <source>you are chained to a ball, or it gets heavier</source>
        <translation>du wirst an eine Kugel gekettet, oder sie wird schwerer</translation>
    </message>
    <message>
        <source>you are confused</source>
        <translation>du wirst verwirrt</translation>
    </message>
    <message>
        <source>you are confused, or for longer</source>
        <translation>du wirst verwirrt oder bleibst es länger</translation>
    </message>
    <message>
        <source>you are confused, so it would bless or curse at random</source>
        <translation>du bist verwirrt, daher würde sie zufällig segnen oder verfluchen</translation>
    </message>
    <message>
        <source>you are confused, so the scroll would charge you and no item</source>
        <translation>du bist verwirrt, daher würde die Schriftrolle dich aufladen und keinen Gegenstand</translation>
    </message>
    <message>
        <source>you are confused, so the scroll would send in your own kind without asking</source>
        <translation>du bist verwirrt, daher würde die Schriftrolle ungefragt deine eigene Art herbeischicken</translation>
    </message>
    <message>
        <source>you are crushed to death</source>
        <translation>du wirst zu Tode gequetscht</translation>
    </message>
    <message>
        <source>you are deaf, and would not hear the answer</source>
        <translation>du bist taub und würdest die Antwort nicht hören</translation>
    </message>
    <message>
        <source>you are deafened</source>
        <translation>du wirst taub</translation>
    </message>
    <message>
        <source>you are doomed to die when your form ends</source>
        <translation>du bist dem Tod geweiht, sobald deine Gestalt endet</translation>
    </message>
    <message>
        <source>you are dying of something else</source>
        <translation>du stirbst gerade an etwas anderem</translation>
    </message>
    <message>
        <source>you are engulfed</source>
        <translation>du wirst verschlungen</translation>
    </message>
    <message>
        <source>you are enlightened</source>
        <translation>du wirst erleuchtet</translation>
    </message>
    <message>
        <source>you are floating high above %1</source>
        <translation>du schwebst hoch über %1</translation>
    </message>
    <message>
        <source>you are forced back into your own form</source>
        <translation>du wirst in deine eigene Gestalt zurückgezwungen</translation>
    </message>
    <message>
        <source>you are forced back into your own form, still on the lava</source>
        <translation>du wirst in deine eigene Gestalt zurückgezwungen, noch auf der Lava</translation>
    </message>
    <message>
        <source>you are freed from the ball and chain</source>
        <translation>du wirst von Kugel und Kette befreit</translation>
    </message>
    <message>
        <source>you are hallucinating</source>
        <translation>du halluzinierst</translation>
    </message>
    <message>
        <source>you are healed</source>
        <translation>du wirst geheilt</translation>
    </message>
    <message>
        <source>you are held</source>
        <translation>du wirst festgehalten</translation>
    </message>
    <message>
        <source>you are held, and Farlook does not know what that does from inside a monster</source>
        <translation>du wirst festgehalten, und Farlook weiß nicht, was das im Inneren eines Monsters bewirkt</translation>
    </message>
    <message>
        <source>you are helpless for a time</source>
        <translation>du bist eine Zeit lang hilflos</translation>
    </message>
    <message>
        <source>you are hurt</source>
        <translation>du nimmst Schaden</translation>
    </message>
    <message>
        <source>you are in Gehennom</source>
        <translation>du bist in Gehennom</translation>
    </message>
    <message>
        <source>you are in a trap yourself</source>
        <translation>du steckst selbst in einer Falle</translation>
    </message>
    <message>
        <source>you are in neither the Valley nor the Sanctum, where it only confuses you</source>
        <translation>du bist weder im Tal der Toten noch im Sanktum, wo sie dich nur verwirrt</translation>
    </message>
    <message>
        <source>you are invisible for a time</source>
        <translation>du bist eine Zeit lang unsichtbar</translation>
    </message>
    <message>
        <source>you are knocked back</source>
        <translation>du wirst zurückgestoßen</translation>
    </message>
    <message>
        <source>you are left helpless</source>
        <translation>du bleibst hilflos zurück</translation>
    </message>
    <message>
        <source>you are levitating</source>
        <translation>du schwebst</translation>
    </message>
    <message>
        <source>you are levitating, and cannot reach it</source>
        <translation>du schwebst und kommst nicht heran</translation>
    </message>
    <message>
        <source>you are levitating, and lack the leverage</source>
        <translation>du schwebst und kannst dich nicht abstemmen</translation>
    </message>
    <message>
        <source>you are mildly ill</source>
        <translation>dir wird leicht übel</translation>
    </message>
    <message>
        <source>you are nauseated</source>
        <translation>dir wird übel</translation>
    </message>
    <message>
        <source>you are no longer stunned</source>
        <translation>du bist nicht mehr benommen</translation>
    </message>
    <message>
        <source>you are not in Minetown</source>
        <translation>du bist nicht in der Minenstadt</translation>
    </message>
    <message>
        <source>you are not in command of yourself</source>
        <translation>du bist nicht Herr deiner selbst</translation>
    </message>
    <message>
        <source>you are offered %1 gold</source>
        <translation>dir werden %1 Gold geboten</translation>
    </message>
    <message>
        <source>you are on an ordinary level of Gehennom</source>
        <translation>du bist auf einer gewöhnlichen Ebene von Gehennom</translation>
    </message>
    <message>
        <source>you are on an ordinary level of the Dungeons of Doom</source>
        <translation>du bist auf einer gewöhnlichen Ebene der Verliese des Schicksals</translation>
    </message>
    <message>
        <source>you are on the Plane of Earth</source>
        <translation>du bist auf der Elementarebene der Erde</translation>
    </message>
    <message>
        <source>you are on the lowest floor of this branch</source>
        <translation>du bist im untersten Stockwerk dieses Zweigs</translation>
    </message>
    <message>
        <source>you are paralysed</source>
        <translation>du wirst gelähmt</translation>
    </message>
    <message>
        <source>you are poisoned</source>
        <translation>du wirst vergiftet</translation>
    </message>
    <message>
        <source>you are polymorphed</source>
        <translation>du wirst verwandelt</translation>
    </message>
    <message>
        <source>you are punished for cannibalism</source>
        <translation>du wirst für Kannibalismus bestraft</translation>
    </message>
    <message>
        <source>you are put to sleep</source>
        <translation>du wirst eingeschläfert</translation>
    </message>
    <message>
        <source>you are refreshed</source>
        <translation>du wirst erfrischt</translation>
    </message>
    <message>
        <source>you are remade in spite of your choice, and die</source>
        <translation>du wirst trotz deiner Wahl neu geschaffen und stirbst</translation>
    </message>
    <message>
        <source>you are remade, with a new level and attributes</source>
        <translation>du wirst neu geschaffen, mit neuer Stufe und neuen Attributen</translation>
    </message>
    <message>
        <source>you are riding</source>
        <translation>du reitest</translation>
    </message>
    <message>
        <source>you are riding already</source>
        <translation>du reitest schon</translation>
    </message>
    <message>
        <source>you are safe in the water</source>
        <translation>du bist im Wasser sicher</translation>
    </message>
    <message>
        <source>you are scalded</source>
        <translation>du verbrühst dich</translation>
    </message>
    <message>
        <source>you are sent to a deeper level</source>
        <translation>du wirst auf eine tiefere Ebene geschickt</translation>
    </message>
    <message>
        <source>you are shown the level&apos;s monsters or objects</source>
        <translation>dir werden die Monster oder Gegenstände der Ebene gezeigt</translation>
    </message>
    <message>
        <source>you are so hungry that its touch may make you faint or starve, and Farlook does not know your exact nutrition</source>
        <translation>du bist so hungrig, dass seine Berührung dich ohnmächtig werden oder verhungern lassen kann, und Farlook kennt deinen genauen Nährwert nicht</translation>
    </message>
    <message>
        <source>you are still below the Valley</source>
        <translation>du bist noch unterhalb des Tals der Toten</translation>
    </message>
    <message>
        <source>you are stuck</source>
        <translation>du steckst fest</translation>
    </message>
    <message>
        <source>you are stuck and sinking</source>
        <translation>du steckst fest und versinkst</translation>
    </message>
    <message>
        <source>you are stuck in lava, and die unless you get out</source>
        <translation>du steckst in Lava fest und stirbst, wenn du nicht herauskommst</translation>
    </message>
    <message>
        <source>you are stunned</source>
        <translation>du wirst benommen</translation>
    </message>
    <message>
        <source>you are taken to another level</source>
        <translation>du wirst auf eine andere Ebene gebracht</translation>
    </message>
    <message>
        <source>you are teleported</source>
        <translation>du wirst teleportiert</translation>
    </message>
    <message>
        <source>you are teleported at random</source>
        <translation>du wirst zufällig teleportiert</translation>
    </message>
    <message>
        <source>you are told of a trap</source>
        <translation>dir wird eine Falle gemeldet</translation>
    </message>
    <message>
        <source>you are too confused to open it, and may drop gold</source>
        <translation>du bist zu verwirrt, um sie zu öffnen, und lässt vielleicht Gold fallen</translation>
    </message>
    <message>
        <source>you are too hungry</source>
        <translation>du bist zu hungrig</translation>
    </message>
    <message>
        <source>you are too small to hold anything</source>
        <translation>du bist zu klein, um etwas zu halten</translation>
    </message>
    <message>
        <source>you are too small to pull a door open</source>
        <translation>du bist zu klein, um eine Tür aufzuziehen</translation>
    </message>
    <message>
        <source>you are too small to push a boulder</source>
        <translation>du bist zu klein, um einen Felsbrocken zu schieben</translation>
    </message>
    <message>
        <source>you are too strained</source>
        <translation>du bist zu überanstrengt</translation>
    </message>
    <message>
        <source>you are under water</source>
        <translation>du bist unter Wasser</translation>
    </message>
    <message>
        <source>you are urged to run away</source>
        <translation>du wirst zur Flucht gedrängt</translation>
    </message>
    <message>
        <source>you are very fast for a moment</source>
        <translation>du bist einen Moment lang sehr schnell</translation>
    </message>
    <message>
        <source>you are very fast for a time</source>
        <translation>du bist eine Zeit lang sehr schnell</translation>
    </message>
    <message>
        <source>you are warned, and stop</source>
        <translation>du wirst gewarnt und hörst auf</translation>
    </message>
    <message>
        <source>you are wearing it already</source>
        <translation>du trägst das schon</translation>
    </message>
    <message>
        <source>you are wearing it over your eyes</source>
        <translation>du trägst es über den Augen</translation>
    </message>
    <message>
        <source>you are wearing the amulet</source>
        <translation>du trägst das Amulett</translation>
    </message>
    <message>
        <source>you become clairvoyant for a time</source>
        <translation>du wirst eine Zeit lang hellsichtig</translation>
    </message>
    <message>
        <source>you become invisible for good</source>
        <translation>du wirst dauerhaft unsichtbar</translation>
    </message>
    <message>
        <source>you burn to death</source>
        <translation>du verbrennst</translation>
    </message>
    <message>
        <source>you burst out of the body armor, and destroy it</source>
        <translation>du sprengst die Körperrüstung und zerstörst sie</translation>
    </message>
    <message>
        <source>you cannot chant</source>
        <translation>du kannst keinen Spruch aufsagen</translation>
    </message>
    <message>
        <source>you cannot digest it</source>
        <translation>du kannst es nicht verdauen</translation>
    </message>
    <message>
        <source>you cannot do this now</source>
        <translation>das geht gerade nicht</translation>
    </message>
    <message>
        <source>you cannot eat jewelry in this form; try &apos;xorn&apos; or &apos;rock mole&apos;</source>
        <translation>in dieser Gestalt kannst du keinen Schmuck essen; versuch &apos;xorn&apos; oder &apos;rock mole&apos;</translation>
    </message>
    <message>
        <source>you cannot fight with two weapons while you wear a shield</source>
        <translation>mit einem Schild kannst du nicht mit zwei Waffen kämpfen</translation>
    </message>
    <message>
        <source>you cannot finish the word</source>
        <translation>du kannst das Wort nicht zu Ende schreiben</translation>
    </message>
    <message>
        <source>you cannot let go of the cursed %1</source>
        <translation>%1 ist verflucht, und du kannst nicht loslassen</translation>
    </message>
    <message>
        <source>you cannot speak</source>
        <translation>du kannst nicht sprechen</translation>
    </message>
    <message>
        <source>you carry no gold</source>
        <translation>du trägst kein Gold</translation>
    </message>
    <message>
        <source>you carry no gold openly</source>
        <translation>du trägst kein Gold offen</translation>
    </message>
    <message>
        <source>you carry too much to concentrate</source>
        <translation>du trägst zu viel, um dich zu konzentrieren</translation>
    </message>
    <message>
        <source>you carry too much to fight</source>
        <translation>du trägst zu viel, um zu kämpfen</translation>
    </message>
    <message>
        <source>you catch lycanthropy</source>
        <translation>du steckst dich mit Lykanthropie an</translation>
    </message>
    <message>
        <source>you change sex</source>
        <translation>du wechselst das Geschlecht</translation>
    </message>
    <message>
        <source>you choke to death</source>
        <translation>du erstickst</translation>
    </message>
    <message>
        <source>you choose a new form</source>
        <translation>du wählst eine neue Gestalt</translation>
    </message>
    <message>
        <source>you choose where to go</source>
        <translation>du wählst, wohin es geht</translation>
    </message>
    <message>
        <source>you choose where to teleport</source>
        <translation>du wählst, wohin du teleportierst</translation>
    </message>
    <message>
        <source>you climb the stairs</source>
        <translation>du steigst die Treppe hinauf</translation>
    </message>
    <message>
        <source>you crawl out</source>
        <translation>du kriechst heraus</translation>
    </message>
    <message>
        <source>you destroy the box and some of what it holds</source>
        <translation>du zerstörst die Kiste und einen Teil ihres Inhalts</translation>
    </message>
    <message>
        <source>you die</source>
        <translation>du stirbst</translation>
    </message>
    <message>
        <source>you die if you do not rest between tries</source>
        <translation>du stirbst, wenn du zwischen den Versuchen nicht rastest</translation>
    </message>
    <message>
        <source>you die, counting that it heals</source>
        <translation>du stirbst, seine Heilung mitgerechnet</translation>
    </message>
    <message>
        <source>you disarm the trap</source>
        <translation>du entschärfst die Falle</translation>
    </message>
    <message>
        <source>you disarm the trap and the lock stays shut</source>
        <translation>du entschärfst die Falle, und das Schloss bleibt zu</translation>
    </message>
    <message>
        <source>you do not know that spell, or have forgotten it</source>
        <translation>du kennst diesen Zauber nicht oder hast ihn vergessen</translation>
    </message>
    <message>
        <source>you do not merge with this armor, so nothing follows; leave it out</source>
        <translation>du verschmilzt nicht mit dieser Rüstung, also folgt nichts; lass das weg</translation>
    </message>
    <message>
        <source>you drink a random potion</source>
        <translation>du trinkst einen zufälligen Trank</translation>
    </message>
    <message>
        <source>you drop gear in the water</source>
        <translation>du lässt Ausrüstung im Wasser fallen</translation>
    </message>
    <message>
        <source>you drown</source>
        <translation>du ertrinkst</translation>
    </message>
    <message>
        <source>you eat it</source>
        <translation>du isst es</translation>
    </message>
    <message>
        <source>you escape the trap</source>
        <translation>du entkommst der Falle</translation>
    </message>
    <message>
        <source>you fall asleep</source>
        <translation>du schläfst ein</translation>
    </message>
    <message>
        <source>you fall asleep now and then</source>
        <translation>du schläfst hin und wieder ein</translation>
    </message>
    <message>
        <source>you fall deathly ill</source>
        <translation>du wirst todkrank</translation>
    </message>
    <message>
        <source>you fall to a lower level</source>
        <translation>du fällst auf eine tiefere Ebene</translation>
    </message>
    <message>
        <source>you feel self-knowledgeable</source>
        <translation>du erkennst dich selbst</translation>
    </message>
    <message>
        <source>you find a gem</source>
        <translation>du findest einen Edelstein</translation>
    </message>
    <message>
        <source>you find a ring</source>
        <translation>du findest einen Ring</translation>
    </message>
    <message>
        <source>you find coins</source>
        <translation>du findest Münzen</translation>
    </message>
    <message>
        <source>you find it</source>
        <translation>du findest es</translation>
    </message>
    <message>
        <source>you find nothing</source>
        <translation>du findest nichts</translation>
    </message>
    <message>
        <source>you float, and cannot go down or pick things up</source>
        <translation>du schwebst und kannst weder hinabsteigen noch etwas aufheben</translation>
    </message>
    <message>
        <source>you fumble</source>
        <translation>du bist ungeschickt</translation>
    </message>
    <message>
        <source>you gain %1</source>
        <translation>du erhältst %1</translation>
    </message>
    <message>
        <source>you gain %1 for good</source>
        <translation>du erhältst %1 für immer</translation>
    </message>
    <message>
        <source>you gain %1 for some turns</source>
        <translation>du erhältst %1 für einige Züge</translation>
    </message>
    <message>
        <source>you gain Charisma</source>
        <translation>du gewinnst Charisma</translation>
    </message>
    <message>
        <source>you gain Intelligence</source>
        <translation>du gewinnst Intelligenz</translation>
    </message>
    <message>
        <source>you gain Luck</source>
        <translation>du gewinnst Glück</translation>
    </message>
    <message>
        <source>you gain Strength</source>
        <translation>du gewinnst Stärke</translation>
    </message>
    <message>
        <source>you gain a level</source>
        <translation>du steigst eine Stufe auf</translation>
    </message>
    <message>
        <source>you gain a point of experience</source>
        <translation>du erhältst einen Erfahrungspunkt</translation>
    </message>
    <message>
        <source>you gain aggravate monster</source>
        <translation>du erhältst aggravate monster</translation>
    </message>
    <message>
        <source>you gain an experience level</source>
        <translation>du gewinnst eine Erfahrungsstufe</translation>
    </message>
    <message>
        <source>you gain an intrinsic for good</source>
        <translation>du erhältst ein Intrinsic für immer</translation>
    </message>
    <message>
        <source>you gain energy</source>
        <translation>du gewinnst Energie</translation>
    </message>
    <message>
        <source>you gain hit points</source>
        <translation>du gewinnst Trefferpunkte</translation>
    </message>
    <message>
        <source>you gain neither protection nor clairvoyance</source>
        <translation>du erhältst weder Schutz noch Hellsicht</translation>
    </message>
    <message>
        <source>you gain or lose invisibility</source>
        <translation>du gewinnst oder verlierst Unsichtbarkeit</translation>
    </message>
    <message>
        <source>you gain protection</source>
        <translation>du erhältst Schutz</translation>
    </message>
    <message>
        <source>you gain see invisible</source>
        <translation>du kannst nun Unsichtbares sehen</translation>
    </message>
    <message>
        <source>you get %1 × %2</source>
        <translation>du bekommst %1 × %2</translation>
    </message>
    <message>
        <source>you get Excalibur</source>
        <translation>du erhältst Excalibur</translation>
    </message>
    <message>
        <source>you get a ball and chain</source>
        <translation>du bekommst Kugel und Kette</translation>
    </message>
    <message>
        <source>you get a wish</source>
        <translation>du erhältst einen Wunsch</translation>
    </message>
    <message>
        <source>you get all that you asked for</source>
        <translation>du bekommst alles, worum du gebeten hast</translation>
    </message>
    <message>
        <source>you get an electric shock</source>
        <translation>du bekommst einen Stromschlag</translation>
    </message>
    <message>
        <source>you get an ordinary item of its kind</source>
        <translation>du bekommst einen gewöhnlichen Gegenstand seiner Art</translation>
    </message>
    <message>
        <source>you get deadly food poisoning</source>
        <translation>du bekommst eine tödliche Lebensmittelvergiftung</translation>
    </message>
    <message>
        <source>you get less than you asked for</source>
        <translation>du bekommst weniger, als du erbeten hast</translation>
    </message>
    <message>
        <source>you get on</source>
        <translation>du steigst auf</translation>
    </message>
    <message>
        <source>you get something else in its place</source>
        <translation>du bekommst stattdessen etwas anderes</translation>
    </message>
    <message>
        <source>you get the item</source>
        <translation>du bekommst den Gegenstand</translation>
    </message>
    <message>
        <source>you give up after 50 turns</source>
        <translation>du gibst nach 50 Zügen auf</translation>
    </message>
    <message>
        <source>you grow hungry fast</source>
        <translation>du wirst schnell hungrig</translation>
    </message>
    <message>
        <source>you hallucinate</source>
        <translation>du halluzinierst</translation>
    </message>
    <message>
        <source>you have an uncanny feeling</source>
        <translation>du hast ein unheimliches Gefühl</translation>
    </message>
    <message>
        <source>you have no free hand</source>
        <translation>du hast keine Hand frei</translation>
    </message>
    <message>
        <source>you have no hands</source>
        <translation>du hast keine Hände</translation>
    </message>
    <message>
        <source>you have no hands to use a tool with</source>
        <translation>du hast keine Hände, um ein Werkzeug zu benutzen</translation>
    </message>
    <message>
        <source>you have no hands to zap with</source>
        <translation>du hast keine Hände für einen Zauberstab</translation>
    </message>
    <message>
        <source>you have not been warned off this fountain</source>
        <translation>du wurdest an diesem Brunnen noch nicht gewarnt</translation>
    </message>
    <message>
        <source>you have not prayed or wished since you were enlightened</source>
        <translation>du hast seit der Erleuchtung weder gebetet noch gewünscht</translation>
    </message>
    <message>
        <source>you have not prayed since turn %1</source>
        <translation>du hast seit Zug %1 nicht gebetet</translation>
    </message>
    <message>
        <source>you have polymorph control, so you would choose the form</source>
        <translation>du hast Verwandlungskontrolle und würdest die Gestalt daher wählen</translation>
    </message>
    <message>
        <source>you hear hissing</source>
        <translation>du hörst ein Zischen</translation>
    </message>
    <message>
        <source>you hit</source>
        <translation>du triffst</translation>
    </message>
    <message>
        <source>you hurt your foot</source>
        <translation>du tust dir am Fuß weh</translation>
    </message>
    <message>
        <source>you identify things</source>
        <translation>du identifizierst Dinge</translation>
    </message>
    <message>
        <source>you keep your footing</source>
        <translation>du bleibst auf den Beinen</translation>
    </message>
    <message>
        <source>you kill it</source>
        <translation>du tötest es</translation>
    </message>
    <message>
        <source>you kill it, counting that it heals</source>
        <translation>du tötest es, seine Heilung mitgerechnet</translation>
    </message>
    <message>
        <source>you lack the strength</source>
        <translation>dir fehlt die Kraft</translation>
    </message>
    <message>
        <source>you learn the spell</source>
        <translation>du lernst den Zauber</translation>
    </message>
    <message>
        <source>you levitate</source>
        <translation>du levitierst</translation>
    </message>
    <message>
        <source>you lie helpless for many turns, mimicking gold</source>
        <translation>du liegst viele Züge hilflos da und ahmst Gold nach</translation>
    </message>
    <message>
        <source>you live, but scrolls, spellbooks or potions burn</source>
        <translation>du lebst, aber Schriftrollen, Zauberbücher oder Tränke verbrennen</translation>
    </message>
    <message>
        <source>you lose Intelligence</source>
        <translation>du verlierst Intelligenz</translation>
    </message>
    <message>
        <source>you lose Luck</source>
        <translation>du verlierst Glück</translation>
    </message>
    <message>
        <source>you lose Strength</source>
        <translation>du verlierst Stärke</translation>
    </message>
    <message>
        <source>you lose a level</source>
        <translation>du verlierst eine Stufe</translation>
    </message>
    <message>
        <source>you lose a level and a point of Wisdom</source>
        <translation>du verlierst eine Stufe und einen Punkt Weisheit</translation>
    </message>
    <message>
        <source>you lose a point of Wisdom</source>
        <translation>du verlierst einen Punkt Weisheit</translation>
    </message>
    <message>
        <source>you lose all your energy</source>
        <translation>du verlierst all deine Energie</translation>
    </message>
    <message>
        <source>you lose an experience level</source>
        <translation>du verlierst eine Erfahrungsstufe</translation>
    </message>
    <message>
        <source>you lose an intrinsic</source>
        <translation>du verlierst ein Intrinsic</translation>
    </message>
    <message>
        <source>you lose energy (at most %1)</source>
        <translation>du verlierst Energie (höchstens %1)</translation>
    </message>
    <message>
        <source>you lose hit points</source>
        <translation>du verlierst Trefferpunkte</translation>
    </message>
    <message>
        <source>you lose hit points (at most %1)</source>
        <translation>du verlierst Trefferpunkte (höchstens %1)</translation>
    </message>
    <message>
        <source>you lose intrinsic speed</source>
        <translation>du verlierst das Intrinsic Schnelligkeit</translation>
    </message>
    <message>
        <source>you lose some gold</source>
        <translation>du verlierst etwas Gold</translation>
    </message>
    <message>
        <source>you lose your form, and then the trap kills you</source>
        <translation>du verlierst deine Gestalt, und dann tötet dich die Falle</translation>
    </message>
    <message>
        <source>you lose your form, and then your amulet saves your life</source>
        <translation>du verlierst deine Gestalt, und dann rettet dir dein Amulett das Leben</translation>
    </message>
    <message>
        <source>you lose your gold</source>
        <translation>du verlierst dein Gold</translation>
    </message>
    <message>
        <source>you lose your permanent invisibility</source>
        <translation>du verlierst deine dauerhafte Unsichtbarkeit</translation>
    </message>
    <message>
        <source>you lose your speed</source>
        <translation>du verlierst deine Schnelligkeit</translation>
    </message>
    <message>
        <source>you lose your undead form and up to 20 hit points</source>
        <translation>du verlierst deine untote Gestalt und bis zu 20 Trefferpunkte</translation>
    </message>
    <message>
        <source>you may change form</source>
        <translation>du kannst die Gestalt wechseln</translation>
    </message>
    <message>
        <source>you may charge an item</source>
        <translation>du darfst einen Gegenstand aufladen</translation>
    </message>
    <message>
        <source>you may faint from hunger</source>
        <translation>du kannst vor Hunger ohnmächtig werden</translation>
    </message>
    <message>
        <source>you may fall asleep</source>
        <translation>du kannst einschlafen</translation>
    </message>
    <message>
        <source>you may genocide a species</source>
        <translation>du darfst eine Art ausrotten</translation>
    </message>
    <message>
        <source>you may place a stinking cloud</source>
        <translation>du darfst eine Stinkwolke platzieren</translation>
    </message>
    <message>
        <source>you merge with the armor and become a dragon</source>
        <translation>du verschmilzt mit der Rüstung und wirst zum Drachen</translation>
    </message>
    <message>
        <source>you outlive the bridge, but the water or lava kills you</source>
        <translation>du überlebst die Brücke, aber das Wasser oder die Lava tötet dich</translation>
    </message>
    <message>
        <source>you overeat, and vomit</source>
        <translation>du überisst dich und erbrichst</translation>
    </message>
    <message>
        <source>you pass out</source>
        <translation>du wirst ohnmächtig</translation>
    </message>
    <message>
        <source>you place a tower of flame away from you</source>
        <translation>du setzt eine Flammensäule abseits von dir</translation>
    </message>
    <message>
        <source>you polymorph</source>
        <translation>du verwandelst dich</translation>
    </message>
    <message>
        <source>you polymorph now and then</source>
        <translation>du verwandelst dich hin und wieder</translation>
    </message>
    <message>
        <source>you reflect it</source>
        <translation>du reflektierst es</translation>
    </message>
    <message>
        <source>you return to your own form</source>
        <translation>du kehrst in deine eigene Gestalt zurück</translation>
    </message>
    <message>
        <source>you ride too poorly to reach the floor</source>
        <translation>du reitest zu schlecht, um den Boden zu erreichen</translation>
    </message>
    <message>
        <source>you rise through the ceiling</source>
        <translation>du steigst durch die Decke auf</translation>
    </message>
    <message>
        <source>you see invisible things for a time</source>
        <translation>du siehst eine Zeit lang Unsichtbares</translation>
    </message>
    <message>
        <source>you sense monsters</source>
        <translation>du spürst Monster</translation>
    </message>
    <message>
        <source>you sense monsters for a time</source>
        <translation>du spürst eine Zeit lang Monster</translation>
    </message>
    <message>
        <source>you set the trap off</source>
        <translation>du löst die Falle aus</translation>
    </message>
    <message>
        <source>you slip and are hurt</source>
        <translation>du rutschst ab und verletzt dich</translation>
    </message>
    <message>
        <source>you slip and lose turns</source>
        <translation>du rutschst aus und verlierst Züge</translation>
    </message>
    <message>
        <source>you start at noon on an ordinary day</source>
        <translation>du beginnst mittags an einem gewöhnlichen Tag</translation>
    </message>
    <message>
        <source>you start to hallucinate</source>
        <translation>du beginnst zu halluzinieren</translation>
    </message>
    <message>
        <source>you start turning into slime</source>
        <translation>du beginnst, zu Schleim zu werden</translation>
    </message>
    <message>
        <source>you start turning to slime</source>
        <translation>du beginnst, zu Schleim zu werden</translation>
    </message>
    <message>
        <source>you start turning to stone</source>
        <translation>du beginnst zu versteinern</translation>
    </message>
    <message>
        <source>you stay above the lava</source>
        <translation>du bleibst über der Lava</translation>
    </message>
    <message>
        <source>you stay above the water</source>
        <translation>du bleibst über dem Wasser</translation>
    </message>
    <message>
        <source>you stay unchanged</source>
        <translation>du bleibst unverändert</translation>
    </message>
    <message>
        <source>you stop turning to stone</source>
        <translation>deine Versteinerung hört auf</translation>
    </message>
    <message>
        <source>you suffer amnesia</source>
        <translation>du erleidest Gedächtnisverlust</translation>
    </message>
    <message>
        <source>you suffer system shock</source>
        <translation>du erleidest einen Systemschock</translation>
    </message>
    <message>
        <source>you take animal shape</source>
        <translation>du nimmst Tiergestalt an</translation>
    </message>
    <message>
        <source>you teleport now and then</source>
        <translation>du teleportierst hin und wieder</translation>
    </message>
    <message>
        <source>you teleport out</source>
        <translation>du teleportierst dich heraus</translation>
    </message>
    <message>
        <source>you trigger a trap</source>
        <translation>du löst eine Falle aus</translation>
    </message>
    <message>
        <source>you turn into a dragon</source>
        <translation>du wirst zum Drachen</translation>
    </message>
    <message>
        <source>you turn to stone</source>
        <translation>du wirst zu Stein</translation>
    </message>
    <message>
        <source>you unearth an old corpse</source>
        <translation>du gräbst eine alte Leiche aus</translation>
    </message>
    <message>
        <source>you vomit</source>
        <translation>du erbrichst dich</translation>
    </message>
    <message>
        <source>you wear nothing</source>
        <translation>du trägst nichts am Leib</translation>
    </message>
    <message>
        <source>you wield a corpse</source>
        <translation>du führst eine Leiche</translation>
    </message>
    <message>
        <source>you wipe out monsters of your choice</source>
        <translation>du rottest Monster deiner Wahl aus</translation>
    </message>
    <message>
        <source>you wound your leg</source>
        <translation>du verletzt dir das Bein</translation>
    </message>
    <message>
        <source>you wrest a last charge</source>
        <translation>du entringst eine letzte Ladung</translation>
    </message>
    <message>
        <source>you yourself</source>
        <translation>du selbst</translation>
    </message>
    <message>
        <source>your %1 is welded to your hand, so the scroll would go to that</source>
        <translation>%1 klebt an deiner Hand, daher würde die Schriftrolle darauf wirken</translation>
    </message>
    <message>
        <source>your Intelligence and Wisdom are 6</source>
        <translation>deine Intelligenz und Weisheit sind 6</translation>
    </message>
    <message>
        <source>your Luck is negative</source>
        <translation>dein Glück ist negativ</translation>
    </message>
    <message>
        <source>your alignment changes, and you lose divine protection</source>
        <translation>deine Gesinnung wechselt, und du verlierst den göttlichen Schutz</translation>
    </message>
    <message>
        <source>your alignment record improves</source>
        <translation>dein Gesinnungswert verbessert sich</translation>
    </message>
    <message>
        <source>your alignment record is negative</source>
        <translation>dein Gesinnungswert ist negativ</translation>
    </message>
    <message>
        <source>your amulet is used up to save your life</source>
        <translation>dein Amulett wird verbraucht, um dein Leben zu retten</translation>
    </message>
    <message>
        <source>your amulet is used up, counting that it heals</source>
        <translation>dein Amulett wird verbraucht, seine Heilung mitgerechnet</translation>
    </message>
    <message>
        <source>your amulet saves you from the water or lava</source>
        <translation>dein Amulett rettet dich aus dem Wasser oder der Lava</translation>
    </message>
    <message>
        <source>your amulet saves your life</source>
        <translation>dein Amulett rettet dir das Leben</translation>
    </message>
    <message>
        <source>your armor burns or corrodes</source>
        <translation>deine Rüstung brennt oder korrodiert</translation>
    </message>
    <message>
        <source>your armor is damaged</source>
        <translation>deine Rüstung wird beschädigt</translation>
    </message>
    <message>
        <source>your arms are not free</source>
        <translation>deine Arme sind nicht frei</translation>
    </message>
    <message>
        <source>your blindness is cured</source>
        <translation>deine Blindheit wird geheilt</translation>
    </message>
    <message>
        <source>your bonus changes by %1</source>
        <translation>dein Bonus ändert sich um %1</translation>
    </message>
    <message>
        <source>your boots burn up</source>
        <translation>deine Stiefel verbrennen</translation>
    </message>
    <message>
        <source>your boots make you fumble now and then, on ice or off</source>
        <translation>deine Stiefel lassen dich hin und wieder stolpern, ob auf Eis oder nicht</translation>
    </message>
    <message>
        <source>your breath</source>
        <translation>dein Odem</translation>
    </message>
    <message>
        <source>your clay golem form is destroyed</source>
        <translation>deine Gestalt als clay golem wird zerstört</translation>
    </message>
    <message>
        <source>your cloak or shirt is destroyed</source>
        <translation>dein Umhang oder Hemd wird zerstört</translation>
    </message>
    <message>
        <source>your confusion ends</source>
        <translation>deine Verwirrung endet</translation>
    </message>
    <message>
        <source>your confusion is cured</source>
        <translation>deine Verwirrung wird geheilt</translation>
    </message>
    <message>
        <source>your crysknife becomes a worm tooth</source>
        <translation>dein crysknife wird zum worm tooth</translation>
    </message>
    <message>
        <source>your cursed %1 keeps you from putting it on</source>
        <translation>%1 ist verflucht und hindert dich daran, es anzulegen</translation>
    </message>
    <message>
        <source>your cursed gloves cover your fingers</source>
        <translation>deine verfluchten Handschuhe bedecken deine Finger</translation>
    </message>
    <message>
        <source>your cursed weapon is welded to your hand</source>
        <translation>deine verfluchte Waffe ist mit deiner Hand verschweißt</translation>
    </message>
    <message>
        <source>your deadly sickness is cured</source>
        <translation>deine tödliche Krankheit wird geheilt</translation>
    </message>
    <message>
        <source>your deafness is cured</source>
        <translation>deine Taubheit wird geheilt</translation>
    </message>
    <message>
        <source>your fingers are slippery, and would drop the marker</source>
        <translation>deine Finger sind glitschig und würden den Stift fallen lassen</translation>
    </message>
    <message>
        <source>your footwear changes or loses enchantment</source>
        <translation>dein Schuhwerk verwandelt sich oder verliert Verzauberung</translation>
    </message>
    <message>
        <source>your form cannot eat what the %1 is made of</source>
        <translation>deine Gestalt kann das Material von %1 nicht essen</translation>
    </message>
    <message>
        <source>your form cannot fight with two weapons</source>
        <translation>deine Gestalt kann nicht mit zwei Waffen kämpfen</translation>
    </message>
    <message>
        <source>your form cannot kick</source>
        <translation>deine Gestalt kann nicht treten</translation>
    </message>
    <message>
        <source>your form cannot throw</source>
        <translation>deine Gestalt kann nicht werfen</translation>
    </message>
    <message>
        <source>your form cannot untrap</source>
        <translation>deine Gestalt kann keine Fallen entschärfen</translation>
    </message>
    <message>
        <source>your form cannot wear the %1</source>
        <translation>deine Gestalt kann %1 nicht tragen</translation>
    </message>
    <message>
        <source>your form cannot wield a pick-axe</source>
        <translation>deine Gestalt kann keine Spitzhacke führen</translation>
    </message>
    <message>
        <source>your form cannot wield a weapon</source>
        <translation>deine Gestalt kann keine Waffe führen</translation>
    </message>
    <message>
        <source>your form cannot wield one</source>
        <translation>deine Gestalt kann keine führen</translation>
    </message>
    <message>
        <source>your form does not fit a saddle</source>
        <translation>deine Gestalt passt in keinen Sattel</translation>
    </message>
    <message>
        <source>your form has no hands</source>
        <translation>deine Gestalt hat keine Hände</translation>
    </message>
    <message>
        <source>your form has no hands to zap with</source>
        <translation>deine Gestalt hat keine Hände für einen Zauberstab</translation>
    </message>
    <message>
        <source>your form has no way to attack</source>
        <translation>deine Gestalt kann nicht angreifen</translation>
    </message>
    <message>
        <source>your form never gets a move</source>
        <translation>deine Gestalt kommt nie zum Zug</translation>
    </message>
    <message>
        <source>your gear rusts or burns</source>
        <translation>deine Ausrüstung rostet oder brennt</translation>
    </message>
    <message>
        <source>your gloves corrode</source>
        <translation>deine Handschuhe korrodieren</translation>
    </message>
    <message>
        <source>your god gives an artifact</source>
        <translation>dein Gott schenkt ein Artefakt</translation>
    </message>
    <message>
        <source>your god is angry</source>
        <translation>dein Gott ist zornig</translation>
    </message>
    <message>
        <source>your god is no longer angry</source>
        <translation>dein Gott ist nicht mehr zornig</translation>
    </message>
    <message>
        <source>your god is not angry</source>
        <translation>dein Gott ist nicht zornig</translation>
    </message>
    <message>
        <source>your god may be angry; say how angry, as in &apos;god-anger=0&apos;</source>
        <translation>dein Gott ist vielleicht zornig; gib an, wie sehr, etwa &apos;god-anger=0&apos;</translation>
    </message>
    <message>
        <source>your god&apos;s anger is %1</source>
        <translation>der Zorn deines Gottes ist %1</translation>
    </message>
    <message>
        <source>your god&apos;s anger is %1 or more</source>
        <translation>der Zorn deines Gottes ist %1 oder mehr</translation>
    </message>
    <message>
        <source>your god&apos;s anger is the worst that it may be, %1</source>
        <translation>der Zorn deines Gottes ist der schlimmstmögliche, %1</translation>
    </message>
    <message>
        <source>your gold vanishes</source>
        <translation>dein Gold verschwindet</translation>
    </message>
    <message>
        <source>your hallucination is cured</source>
        <translation>deine Halluzination wird geheilt</translation>
    </message>
    <message>
        <source>your hands are too busy</source>
        <translation>deine Hände sind zu beschäftigt</translation>
    </message>
    <message>
        <source>your head</source>
        <translation>dein Kopf</translation>
    </message>
    <message>
        <source>your intrinsics are as they were on turn %1</source>
        <translation>deine intrinsischen Eigenschaften sind wie in Zug %1</translation>
    </message>
    <message>
        <source>your lance shatters</source>
        <translation>deine Lanze zersplittert</translation>
    </message>
    <message>
        <source>your last prayer</source>
        <translation>dein letztes Gebet</translation>
    </message>
    <message>
        <source>your left arm</source>
        <translation>dein linker Arm</translation>
    </message>
    <message>
        <source>your leg is wounded</source>
        <translation>dein Bein wird verletzt</translation>
    </message>
    <message>
        <source>your legs are healed</source>
        <translation>deine Beine werden geheilt</translation>
    </message>
    <message>
        <source>your legs are wounded</source>
        <translation>deine Beine sind verletzt</translation>
    </message>
    <message>
        <source>your life hangs on how much of your pack bursts</source>
        <translation>dein Leben hängt davon ab, wie viel von deinem Gepäck platzt</translation>
    </message>
    <message>
        <source>your load is too heavy for a kick</source>
        <translation>deine Last ist zu schwer für einen Tritt</translation>
    </message>
    <message>
        <source>your lycanthropy is cured</source>
        <translation>deine Lykanthropie wird geheilt</translation>
    </message>
    <message>
        <source>your lycanthropy is of this animal&apos;s kind</source>
        <translation>deine Lykanthropie ist von der Art dieses Tieres</translation>
    </message>
    <message>
        <source>your marker does not show its charges; give a guess, as in &apos;charges=50&apos;</source>
        <translation>dein Stift zeigt seine Ladungen nicht; gib eine Schätzung an, etwa &apos;charges=50&apos;</translation>
    </message>
    <message>
        <source>your maximum energy falls</source>
        <translation>deine maximale Energie sinkt</translation>
    </message>
    <message>
        <source>your maximum energy rises</source>
        <translation>deine maximale Energie steigt</translation>
    </message>
    <message>
        <source>your maximum hit points rise</source>
        <translation>deine maximalen Trefferpunkte steigen</translation>
    </message>
    <message>
        <source>your nausea is cured</source>
        <translation>deine Übelkeit wird geheilt</translation>
    </message>
    <message>
        <source>your next hits confuse</source>
        <translation>deine nächsten Treffer verwirren</translation>
    </message>
    <message>
        <source>your own alignment changes instead</source>
        <translation>stattdessen wechselt deine eigene Gesinnung</translation>
    </message>
    <message>
        <source>your own alignment would change, and your artifacts may then blast you to death; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>deine eigene Gesinnung würde sich ändern, und deine Artefakte können dich dann erschlagen; &apos;sacrifice&apos; nennt die Chancen dafür</translation>
    </message>
    <message>
        <source>your own god&apos;s</source>
        <translation>der deines Gottes</translation>
    </message>
    <message>
        <source>your own race&apos;s blood on a high altar brings lightning and disintegration</source>
        <translation>das Blut deines eigenen Volkes auf einem Hochaltar bringt Blitz und Desintegration</translation>
    </message>
    <message>
        <source>your pack is as it was on turn %1</source>
        <translation>dein Gepäck ist wie in Zug %1</translation>
    </message>
    <message>
        <source>your pack is empty</source>
        <translation>dein Inventar ist leer</translation>
    </message>
    <message>
        <source>your pack may be cursed</source>
        <translation>dein Inventar wird vielleicht verflucht</translation>
    </message>
    <message>
        <source>your prayer timeout ends</source>
        <translation>deine Gebetssperre endet</translation>
    </message>
    <message>
        <source>your prayer timeout is over</source>
        <translation>deine Gebetssperre ist abgelaufen</translation>
    </message>
    <message>
        <source>your prayer timeout is shortened</source>
        <translation>deine Gebetssperre wird verkürzt</translation>
    </message>
    <message>
        <source>your present gear</source>
        <translation>deine jetzige Ausrüstung</translation>
    </message>
    <message>
        <source>your right arm</source>
        <translation>dein rechter Arm</translation>
    </message>
    <message>
        <source>your role</source>
        <translation>deine Rolle</translation>
    </message>
    <message>
        <source>your role&apos;s special spell</source>
        <translation>den Spezialzauber deiner Rolle</translation>
    </message>
    <message>
        <source>your rusty or corroded body armor is too stiff</source>
        <translation>deine rostige oder korrodierte Körperrüstung ist zu steif</translation>
    </message>
    <message>
        <source>your spell of %1</source>
        <translation>dein Zauber %1</translation>
    </message>
    <message>
        <source>your steed fights too</source>
        <translation>dein Reittier kämpft mit</translation>
    </message>
    <message>
        <source>your steed&apos;s tameness is %1, as a new pony&apos;s is</source>
        <translation>die Zahmheit deines Reittiers ist %1, wie bei einem neuen pony</translation>
    </message>
    <message>
        <source>your stun or confusion ends within 2 turns</source>
        <translation>deine Benommenheit oder Verwirrung endet binnen 2 Zügen</translation>
    </message>
    <message>
        <source>your torso</source>
        <translation>dein Rumpf</translation>
    </message>
    <message>
        <source>your weapon and rings are about to slip from your fingers</source>
        <translation>deine Waffe und deine Ringe rutschen dir gleich aus den Fingern</translation>
    </message>
    <message>
        <source>your weapon breaks</source>
        <translation>deine Waffe zerbricht</translation>
    </message>
    <message>
        <source>your weapon corrodes</source>
        <translation>deine Waffe korrodiert</translation>
    </message>
    <message>
        <source>your weapon drains its levels</source>
        <translation>deine Waffe entzieht ihm Stufen</translation>
    </message>
    <message>
        <source>your weapon erodes</source>
        <translation>deine Waffe erodiert</translation>
    </message>
    <message>
        <source>your weapon is destroyed</source>
        <translation>deine Waffe wird zerstört</translation>
    </message>
    <message>
        <source>your weapon is welded to your hand</source>
        <translation>deine Waffe klebt an deiner Hand</translation>
    </message>
    <message>
        <source>your weapon is welded to your hand, and the lamp must be wielded</source>
        <translation>deine Waffe klebt an deiner Hand, und die Lampe muss geführt werden</translation>
    </message>
    <message>
        <source>your weapon or gloves lose a point</source>
        <translation>deine Waffe oder deine Handschuhe verlieren einen Punkt</translation>
    </message>
    <message>
        <source>your worst trouble is fixed</source>
        <translation>deine größte Not wird behoben</translation>
    </message>
    <message>
        <source>your worst trouble, %1, is fixed</source>
        <translation>deine größte Not, %1, wird behoben</translation>
    </message>
    <message>
        <source>zap the %1 at the monster</source>
        <translation>richte %1 auf das Monster</translation>
    </message>
    <message>
        <source>zap the %1 at yourself</source>
        <translation>richte %1 auf dich selbst</translation>
    </message>
    <message>
        <source>◆ marks what differs from %1.</source>
        <translation>◆ markiert, was von %1 abweicht.</translation>
    </message>
</context>
</TS>
