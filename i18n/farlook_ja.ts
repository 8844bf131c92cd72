<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-provenance>Model-translated: written by a language model, and not reviewed by a person.</extra-provenance>
<context>
    <name>Farlook</name>
    <message>
        <source> (line %1: %2)</source>
        <translation>（%1行目：%2）</translation>
    </message>
    <message>
        <source> or %1 more</source>
        <translation>、ほか%1件</translation>
    </message>
    <message>
        <source> with the finds before it</source>
        <translation>（それまでの発見と合わせて）</translation>
    </message>
    <message>
        <source>&quot;given&quot; must be an object such as {&quot;luck&quot;: &quot;3&quot;}</source>
        <translation>&quot;given&quot; は {&quot;luck&quot;: &quot;3&quot;} のようなオブジェクトにしてください</translation>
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
        <translation>%1 %2 は %3..%4 の整数ではありません%5</translation>
    </message>
    <message>
        <source>%1 %2 is outside %3..%4</source>
        <translation>%1 %2 は %3..%4 の範囲外です</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (choices: %2)</source>
        <translation>%1（選択肢：%2）</translation>
    </message>
    <message>
        <source>%1 (fatal)</source>
        <translation>%1（致命的）</translation>
    </message>
    <message>
        <source>%1 (last seen on turn %2)</source>
        <translation>%1（最終確認は%2ターン目）</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1（平均）</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（言語モデルによる翻訳）</translation>
    </message>
    <message>
        <source>%1 (variants only)</source>
        <translation>%1（バリアントのみ）</translation>
    </message>
    <message>
        <source>%1 But running is no escape, as it can teleport to your side.</source>
        <translation>%1ただし隣に瞬間移動してくるため、走っても逃げ切れません。</translation>
    </message>
    <message>
        <source>%1 Give your own hit points and armor class, or a hero, for a truer order.</source>
        <translation>%1自分の体力とアーマークラス、またはキャラクターを指定すると、順位がより正確になります。</translation>
    </message>
    <message>
        <source>%1 In human form it ignores the word.</source>
        <translation>%1人間の姿のときはこの文字を無視します。</translation>
    </message>
    <message>
        <source>%1 It also teleports.</source>
        <translation>%1瞬間移動もします。</translation>
    </message>
    <message>
        <source>%1 It is far less with %2.</source>
        <translation>%1%2があれば大幅に下がります。</translation>
    </message>
    <message>
        <source>%1 You are safe from that with %2.</source>
        <translation>%1%2があれば防げます。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、かつ%2</translation>
    </message>
    <message>
        <source>%1 artifact</source>
        <translation>%1のアーティファクト</translation>
    </message>
    <message>
        <source>%1 at depth %2: %3</source>
        <translation>%1が地下%2階にある確率：%3</translation>
    </message>
    <message>
        <source>%1 blasts your changed body, which may end a form at once but cannot kill you.</source>
        <translation>変化した体は%1から衝撃を受けます。変身がすぐ解けることはありますが、死ぬことはありません。</translation>
    </message>
    <message>
        <source>%1 branch</source>
        <translation>%1の分岐</translation>
    </message>
    <message>
        <source>%1 cannot be %2; it may be, for one, %3</source>
        <translation>%1 は %2 ではありえません。候補の一つは %3 です</translation>
    </message>
    <message>
        <source>%1 cannot be combined with %2; leave one out</source>
        <translation>%1 は %2 と併用できません。どちらかを外してください</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1を読み込めません。</translation>
    </message>
    <message>
        <source>%1 cannot be worn together with %2; leave one out</source>
        <translation>%1 は %2 と同時に着用できません。どちらかを外してください</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes are not saved.</source>
        <translation>%1に書き込めないため、変更は保存されません。</translation>
    </message>
    <message>
        <source>%1 cannot hold things; try &apos;sack&apos;</source>
        <translation>%1 には物を入れられません。&apos;sack&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 comes from a newer Farlook. It is left as it is, and changes are not saved.</source>
        <translation>%1は新しいバージョンのFarlookのものです。ファイルはそのまま残し、変更は保存しません。</translation>
    </message>
    <message>
        <source>%1 comes in one material; leave out %2</source>
        <translation>%1 の材質は一つだけです。%2 を外してください</translation>
    </message>
    <message>
        <source>%1 counts as day</source>
        <translation>%1は昼として扱われる</translation>
    </message>
    <message>
        <source>%1 counts as night</source>
        <translation>%1は夜として扱われる</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1ダメージ</translation>
    </message>
    <message>
        <source>%1 does %2 damage on average, and at most %3.</source>
        <translation>%1で受けるダメージは平均%2、最大%3です。</translation>
    </message>
    <message>
        <source>%1 does %2 damage on average.</source>
        <translation>%1で受けるダメージは平均%2です。</translation>
    </message>
    <message>
        <source>%1 does no damage.</source>
        <translation>%1ではダメージを受けません。</translation>
    </message>
    <message>
        <source>%1 event</source>
        <translation>%1の事象</translation>
    </message>
    <message>
        <source>%1 exists and is not a hero that this Farlook can read, so it is kept; save under another name</source>
        <translation>%1 は既にあり、このFarlookで読めるキャラクターではないため、そのまま残します。別の名前で保存してください</translation>
    </message>
    <message>
        <source>%1 fits several signs, such as %2 and %3</source>
        <translation>%1 は %2 や %3 など複数の兆候に当てはまります</translation>
    </message>
    <message>
        <source>%1 gives %2 odds of its own, which Farlook lacks</source>
        <translation>%1では %2 に独自の確率があり、Farlookにはそのデータがありません</translation>
    </message>
    <message>
        <source>%1 gives %2 only a %3 flip</source>
        <translation>%1では %2 の反転は %3 だけです</translation>
    </message>
    <message>
        <source>%1 has a holiday that Farlook cannot read: %2</source>
        <translation>%1にはFarlookが読めない祝日があります：%2</translation>
    </message>
    <message>
        <source>%1 has a rolling boulder trap at ~, and your screen shows none. If you play another version, choose it: this reply does not hold there.</source>
        <translation>%1では~の位置に転がる岩の罠がありますが、画面には見当たりません。別のバージョンを遊んでいるなら、それを選んでください。この回答はそちらには当てはまりません。</translation>
    </message>
    <message>
        <source>%1 has no %2 in %3</source>
        <translation>%3では %1 に %2 はありません</translation>
    </message>
    <message>
        <source>%1 has no &apos;water&apos; terrain there; use &apos;moat&apos; or &apos;pool&apos;, or the place &apos;plane-of-water&apos;</source>
        <translation>%1ではそこに地形 &apos;water&apos; はありません。&apos;moat&apos; か &apos;pool&apos;、または場所 &apos;plane-of-water&apos; を使ってください</translation>
    </message>
    <message>
        <source>%1 has no Rogue level; try place=ordinary</source>
        <translation>%1にローグ階はありません。place=ordinary を試してください</translation>
    </message>
    <message>
        <source>%1 has no charges.</source>
        <translation>%1は使用回数が残っていません。</translation>
    </message>
    <message>
        <source>%1 has no charges; leave them out</source>
        <translation>%1 に使用回数はありません。外してください</translation>
    </message>
    <message>
        <source>%1 has no fixed map.</source>
        <translation>%1に固定の地図はありません。</translation>
    </message>
    <message>
        <source>%1 has no item, monster or artifact called %2</source>
        <translation>%1に %2 というアイテム、モンスター、アーティファクトはありません</translation>
    </message>
    <message>
        <source>%1 has no pages: files that end in .wiki, .wikitext, .mediawiki, .mw or .txt</source>
        <translation>%1 にページ（.wiki、.wikitext、.mediawiki、.mw、.txt で終わるファイル）がありません</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1に対応する記号がありません。</translation>
    </message>
    <message>
        <source>%1 has no section %2%3</source>
        <translation>%1 に節 %2 はありません%3</translation>
    </message>
    <message>
        <source>%1 has nothing called %2</source>
        <translation>%1に %2 というものはありません</translation>
    </message>
    <message>
        <source>%1 has several layouts; give one from %2 to %3</source>
        <translation>%1 には複数の配置があります。%2 から %3 のどれかを指定してください</translation>
    </message>
    <message>
        <source>%1 holds no hero%2; give an inventory, status lines or a dumplog</source>
        <translation>%1 にキャラクターの情報がありません%2。持ち物一覧、ステータス行、またはダンプログを指定してください</translation>
    </message>
    <message>
        <source>%1 in %2 was not made by Farlook, or was changed since; move it away or export to another folder</source>
        <translation>%2 の %1 はFarlookが作ったものではないか、その後変更されています。移動するか、別のフォルダーにエクスポートしてください</translation>
    </message>
    <message>
        <source>%1 in all, by how often the game makes each case.</source>
        <translation>ゲームでの各場合の生成頻度で重み付けすると、全体で%1です。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1が%2</translation>
    </message>
    <message>
        <source>%1 is a Friday the 13th</source>
        <translation>%1は13日の金曜日</translation>
    </message>
    <message>
        <source>%1 is a quest artifact, which its own role cannot wish for; give your role, as in &apos;role=valkyrie&apos;</source>
        <translation>%1 はクエストアーティファクトで、その職業自身は願えません。&apos;role=valkyrie&apos; のように職業を指定してください</translation>
    </message>
    <message>
        <source>%1 is a second %2; give only one</source>
        <translation>%1 は二つ目の%2です。一つだけ指定してください</translation>
    </message>
    <message>
        <source>%1 is always %2</source>
        <translation>%1 は常に「%2」です</translation>
    </message>
    <message>
        <source>%1 is compressed; unpack it, or pipe it into: farlook audit -</source>
        <translation>%1 は圧縮されています。展開するか、farlook audit - にパイプで渡してください</translation>
    </message>
    <message>
        <source>%1 is damaged or unreadable. It is left as it is, and changes are not saved.</source>
        <translation>%1は壊れているか、読み込めません。ファイルはそのまま残し、変更は保存しません。</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 は空です</translation>
    </message>
    <message>
        <source>%1 is for the game %2, which is not loaded. Start Farlook with --pack and that game&apos;s folder.</source>
        <translation>%1はゲーム%2用ですが、そのゲームは読み込まれていません。--packでそのゲームのフォルダーを指定してFarlookを起動してください。</translation>
    </message>
    <message>
        <source>%1 is given twice; keep one</source>
        <translation>%1 が二回指定されています。一つにしてください</translation>
    </message>
    <message>
        <source>%1 is in the midnight hour</source>
        <translation>%1は真夜中の時間帯</translation>
    </message>
    <message>
        <source>%1 is larger than 16 KiB, the limit for a file of template names</source>
        <translation>%1 はテンプレート名ファイルの上限 16 KiB を超えています</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 bytes</source>
        <translation>%1 は上限の%2バイトを超えています</translation>
    </message>
    <message>
        <source>%1 is left out: a dump cannot hold its control characters.</source>
        <translation>%1は除外しました。含まれる制御文字をダンプに入れられません。</translation>
    </message>
    <message>
        <source>%1 is more than %2, %3</source>
        <translation>%1 は %2（%3）を超えています</translation>
    </message>
    <message>
        <source>%1 is neither &apos;yes&apos; nor &apos;no&apos;</source>
        <translation>%1 は &apos;yes&apos; でも &apos;no&apos; でもありません</translation>
    </message>
    <message>
        <source>%1 is neither food nor a scroll of taming; try &apos;tripe ration&apos;</source>
        <translation>%1 は食料でも scroll of taming でもありません。&apos;tripe ration&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is no Sokoban level; try soko4-1</source>
        <translation>%1 は倉庫番の階ではありません。soko4-1 を試してください</translation>
    </message>
    <message>
        <source>%1 is no Strength; give 3 to 25, 18/01 to 18/99, or 18/**</source>
        <translation>%1 は強さの値ではありません。3～25、18/01～18/99、または 18/** を指定してください</translation>
    </message>
    <message>
        <source>%1 is no appearance that only one kind has, as &apos;ruby potion&apos; is</source>
        <translation>%1 は &apos;ruby potion&apos; のような一種類だけの外見ではありません</translation>
    </message>
    <message>
        <source>%1 is no attribute, as &apos;strength&apos; is</source>
        <translation>%1 は &apos;strength&apos; のような能力値ではありません</translation>
    </message>
    <message>
        <source>%1 is no message that Farlook knows</source>
        <translation>%1 はFarlookの知っているメッセージではありません</translation>
    </message>
    <message>
        <source>%1 is no message, price, item or screen of %2 that Farlook knows</source>
        <translation>%1 は、Farlookの知っている%2のメッセージ、値段、アイテム、画面のどれでもありません</translation>
    </message>
    <message>
        <source>%1 is no note; try &apos;ruby potion is healing or acid&apos;, &apos;T120 prayed&apos;, &apos;wished&apos;, &apos;found an altar on level 5&apos; or &apos;note&apos; and your own words</source>
        <translation>%1 はメモとして読めません。&apos;ruby potion is healing or acid&apos;、&apos;T120 prayed&apos;、&apos;wished&apos;、&apos;found an altar on level 5&apos;、または &apos;note&apos; に続けて自由な文を試してください</translation>
    </message>
    <message>
        <source>%1 is no potion; try &apos;potion of healing&apos;</source>
        <translation>%1 は薬ではありません。&apos;potion of healing&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is no potion; try &apos;potion of speed&apos;</source>
        <translation>%1 は薬ではありません。&apos;potion of speed&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is no sign of %2 in %3</source>
        <translation>%1 は%3の%2の兆候ではありません</translation>
    </message>
    <message>
        <source>%1 is no terrain that is counted</source>
        <translation>%1 は集計対象の地形ではありません</translation>
    </message>
    <message>
        <source>%1 is no trouble that can be named; they are %2</source>
        <translation>%1 は指定できるトラブルではありません。指定できるのは %2 です</translation>
    </message>
    <message>
        <source>%1 is no unicorn horn; try &apos;blessed unicorn horn&apos;</source>
        <translation>%1 は unicorn horn ではありません。&apos;blessed unicorn horn&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE, or a comparison such as &apos;price&gt;=100&apos;</source>
        <translation>%1 は キー=値 でも &apos;price&gt;=100&apos; のような比較でもありません</translation>
    </message>
    <message>
        <source>%1 is not KEY=VALUE; quote a value that has spaces, as in &apos;item=long sword&apos;</source>
        <translation>%1 は キー=値 の形ではありません。空白を含む値は &apos;item=long sword&apos; のように引用符で囲んでください</translation>
    </message>
    <message>
        <source>%1 is not a chance such as &apos;3/4&apos;</source>
        <translation>%1 は &apos;3/4&apos; のような確率ではありません</translation>
    </message>
    <message>
        <source>%1 is not a command that makes a table</source>
        <translation>%1 は表を作るコマンドではありません</translation>
    </message>
    <message>
        <source>%1 is not a discovery, as &apos;potion of sleeping (ruby)&apos; is</source>
        <translation>%1 は &apos;potion of sleeping (ruby)&apos; のような発見物ではありません</translation>
    </message>
    <message>
        <source>%1 is not a knowledge base for this version of Farlook; build or install Farlook again</source>
        <translation>%1 はこのバージョンのFarlookの知識ベースではありません。Farlookを再ビルドまたは再インストールしてください</translation>
    </message>
    <message>
        <source>%1 is not a level and a property, such as &apos;7 speed&apos;</source>
        <translation>%1 は &apos;7 speed&apos; のようなレベルと特性の組ではありません</translation>
    </message>
    <message>
        <source>%1 is not a level and a skill, such as &apos;expert long sword&apos;</source>
        <translation>%1 は &apos;expert long sword&apos; のような熟練度とスキルの組ではありません</translation>
    </message>
    <message>
        <source>%1 is not a note that the game prints, as &apos;(being worn)&apos; and &apos;(0:4)&apos; are</source>
        <translation>%1 は &apos;(being worn)&apos; や &apos;(0:4)&apos; のようなゲームの表示する注記ではありません</translation>
    </message>
    <message>
        <source>%1 is not a percentage above 0 and up to 100, such as 95</source>
        <translation>%1 は 95 のような、0より大きく100以下の百分率ではありません</translation>
    </message>
    <message>
        <source>%1 is not a place and its depth, such as &apos;oracle 7&apos; or &apos;big-room none&apos;</source>
        <translation>%1 は &apos;oracle 7&apos; や &apos;big-room none&apos; のような場所と深さの組ではありません</translation>
    </message>
    <message>
        <source>%1 is not a quote; write one as &apos;sell 50&apos; or &apos;buy 133 charisma=9&apos;</source>
        <translation>%1 は提示価格として読めません。&apos;sell 50&apos; や &apos;buy 133 charisma=9&apos; のように書いてください</translation>
    </message>
    <message>
        <source>%1 is not a ring that takes an enchantment; try &apos;+3 ring of protection&apos;</source>
        <translation>%1 は強化値のある指輪ではありません。&apos;+3 ring of protection&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not a skill and its level, as &apos;long sword: expert&apos; is</source>
        <translation>%1 は &apos;long sword: expert&apos; のようなスキルと熟練度の組ではありません</translation>
    </message>
    <message>
        <source>%1 is not a suit of body armor; try &apos;plate mail&apos;</source>
        <translation>%1 は鎧ではありません。&apos;plate mail&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not a tool; try &apos;magic marker (0:35)&apos;</source>
        <translation>%1 は道具ではありません。&apos;magic marker (0:35)&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not a ttyrec; if it is compressed, unpack it first</source>
        <translation>%1 は ttyrec ではありません。圧縮されている場合は先に展開してください</translation>
    </message>
    <message>
        <source>%1 is not a weapon or weapon-tool; try &apos;+5 long sword&apos;</source>
        <translation>%1 は武器でも武器になる道具でもありません。&apos;+5 long sword&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 は整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number between -%2 and %3</source>
        <translation>%1 は -%2 から %3 までの整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number in %2%3</source>
        <translation>%1 は %2 の整数%3ではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number in %2..%3</source>
        <translation>%1 は %2..%3 の整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a whole number, which %2 needs</source>
        <translation>%2 には整数が必要ですが、%1 は整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not allowed in a page&apos;s comment</source>
        <translation>%1 はページのコメントでは使えません</translation>
    </message>
    <message>
        <source>%1 is not an attack such as &apos;bite 2d6 poison&apos;</source>
        <translation>%1 は &apos;bite 2d6 poison&apos; のような攻撃ではありません</translation>
    </message>
    <message>
        <source>%1 is not an attribute with its figure and peak, as &apos;dexterity 12..14&apos; is</source>
        <translation>%1 は &apos;dexterity 12..14&apos; のような、現在値と最高値を添えた能力値ではありません</translation>
    </message>
    <message>
        <source>%1 is not armor; try &apos;+3 gray dragon scales&apos;</source>
        <translation>%1 は防具ではありません。&apos;+3 gray dragon scales&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not armor; use worn=no</source>
        <translation>%1 は防具ではありません。worn=no にしてください</translation>
    </message>
    <message>
        <source>%1 is not body armor; try &apos;gray dragon scale mail&apos;</source>
        <translation>%1 は鎧ではありません。&apos;gray dragon scale mail&apos; を試してください</translation>
    </message>
    <message>
        <source>%1 is not damage such as &apos;1d6+2d4+1&apos;</source>
        <translation>%1 は &apos;1d6+2d4+1&apos; のようなダメージではありません</translation>
    </message>
    <message>
        <source>%1 is not drunk, read or put on; give a potion, scroll, spellbook, ring, amulet or piece of armor</source>
        <translation>%1 は飲む、読む、身につけるものではありません。薬、巻物、魔法書、指輪、魔除け、防具のどれかを指定してください</translation>
    </message>
    <message>
        <source>%1 is not in the midnight hour</source>
        <translation>%1は真夜中の時間帯ではない</translation>
    </message>
    <message>
        <source>%1 is not of the class &apos;%2&apos;; leave the class out</source>
        <translation>%1 の種別は &apos;%2&apos; ではありません。種別を外してください</translation>
    </message>
    <message>
        <source>%1 is not one character</source>
        <translation>%1 は1文字ではありません</translation>
    </message>
    <message>
        <source>%1 is not six numbers</source>
        <translation>%1 は6個の数ではありません</translation>
    </message>
    <message>
        <source>%1 is not understood; the rest of this status line is</source>
        <translation>%1 は解釈できません。このステータス行の残りは読み取りました</translation>
    </message>
    <message>
        <source>%1 is out of place; parameters go inside &quot;given&quot;</source>
        <translation>%1 の位置が違います。パラメーターは &quot;given&quot; の中に入れてください</translation>
    </message>
    <message>
        <source>%1 is outside %2; the nearest is %3</source>
        <translation>%1 は %2 の範囲外です。最も近い値は %3 です</translation>
    </message>
    <message>
        <source>%1 is unsupported for %2: Farlook does not know this for that game; try an official release such as 5.0.0</source>
        <translation>%1 は%2では未対応です。Farlookはこのゲームについてはわかりません。5.0.0 などの公式版を試してください</translation>
    </message>
    <message>
        <source>%1 item</source>
        <translation>%1のアイテム</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1のキー</translation>
    </message>
    <message>
        <source>%1 kills you.</source>
        <translation>%1で死亡します。</translation>
    </message>
    <message>
        <source>%1 layout</source>
        <translation>%1の配置</translation>
    </message>
    <message>
        <source>%1 leaves no corpse to revive; try revived=no</source>
        <translation>%1 は蘇生できる死体を残しません。revived=no を試してください</translation>
    </message>
    <message>
        <source>%1 leaves no corpse; choose another monster</source>
        <translation>%1 は死体を残しません。別のモンスターを選んでください</translation>
    </message>
    <message>
        <source>%1 lesser threats are left out.</source>
        <translation>危険度の低い%1種は省略しています。</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>全%1階</translation>
    </message>
    <message>
        <source>%1 line %2: %3</source>
        <translation>%1 の%2行目：%3</translation>
    </message>
    <message>
        <source>%1 may be %2%3; name one</source>
        <translation>%1 の候補は %2%3 です。一つ指定してください</translation>
    </message>
    <message>
        <source>%1 may kill you before this is over; cure that first</source>
        <translation>終わる前に%1で死ぬおそれがあります。先に治してください</translation>
    </message>
    <message>
        <source>%1 monster</source>
        <translation>%1のモンスター</translation>
    </message>
    <message>
        <source>%1 must be a string, number, boolean or list</source>
        <translation>%1 は文字列、数、真偽値、リストのどれかにしてください</translation>
    </message>
    <message>
        <source>%1 needs %2, as in: farlook %3</source>
        <translation>%1 には %2 が必要です。例：farlook %3</translation>
    </message>
    <message>
        <source>%1 needs a price, as in: farlook price 133 --item &apos;ruby potion&apos;</source>
        <translation>%1 には値段が必要です。例：farlook price 133 --item &apos;ruby potion&apos;</translation>
    </message>
    <message>
        <source>%1 needs a value; see --help</source>
        <translation>%1 には値が必要です。--help を参照してください</translation>
    </message>
    <message>
        <source>%1 never flips %2</source>
        <translation>%1では %2 は反転しません</translation>
    </message>
    <message>
        <source>%1 nutrition.</source>
        <translation>栄養%1。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1／%2</translation>
    </message>
    <message>
        <source>%1 of %2 hit points</source>
        <translation>体力%1／%2</translation>
    </message>
    <message>
        <source>%1 of %2 hit, for %3 damage</source>
        <translation>%2回中%1回命中、%3ダメージ</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1または%2</translation>
    </message>
    <message>
        <source>%1 or fewer</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>%1 quest, goal</source>
        <translation>%1のクエスト・最終階</translation>
    </message>
    <message>
        <source>%1 quest, home</source>
        <translation>%1のクエスト・故郷</translation>
    </message>
    <message>
        <source>%1 quest, locate</source>
        <translation>%1のクエスト・中間階</translation>
    </message>
    <message>
        <source>%1 quest, lower filler</source>
        <translation>%1のクエスト・下層</translation>
    </message>
    <message>
        <source>%1 quest, upper filler</source>
        <translation>%1のクエスト・上層</translation>
    </message>
    <message>
        <source>%1 race</source>
        <translation>%1の種族</translation>
    </message>
    <message>
        <source>%1 role</source>
        <translation>%1の職業</translation>
    </message>
    <message>
        <source>%1 sets %2 to %3, which Farlook lacks</source>
        <translation>%1は %2 を %3 にしていますが、Farlookは対応していません</translation>
    </message>
    <message>
        <source>%1 takes no enchantment; leave the number out</source>
        <translation>%1 に強化値はありません。数を外してください</translation>
    </message>
    <message>
        <source>%1 takes one game, such as --game %2</source>
        <translation>%1 に指定できるゲームは一つです。例：--game %2</translation>
    </message>
    <message>
        <source>%1 takes only flags, not %2; try: farlook %3</source>
        <translation>%1 に指定できるのはフラグだけで、%2 は使えません。例：farlook %3</translation>
    </message>
    <message>
        <source>%1 takes yes or no, not %2</source>
        <translation>%1 には %2 ではなく yes か no を指定してください</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 to %2 levels</source>
        <translation>全%1～%2階</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1～%2、平均%3</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1の値</translation>
    </message>
    <message>
        <source>%1 was changed in another window. Replace those changes with yours?</source>
        <translation>%1は別のウィンドウで変更されています。こちらの変更で置き換えますか？</translation>
    </message>
    <message>
        <source>%1 was saved for the game %2. Save this hero for %3 instead?</source>
        <translation>%1はゲーム%2用に保存されています。代わりにこのキャラクターを%3用に保存しますか？</translation>
    </message>
    <message>
        <source>%1 will not be a second weapon</source>
        <translation>%1 は二本目の武器になるのを拒みます</translation>
    </message>
    <message>
        <source>%1, and 95% from turn %2</source>
        <translation>%1、%2ターン目以降は95%</translation>
    </message>
    <message>
        <source>%1, and costs you %2 hit points</source>
        <translation>%1。こちらも体力を%2失います</translation>
    </message>
    <message>
        <source>%1, and it will not come off</source>
        <translation>%1うえに、外せなくなる</translation>
    </message>
    <message>
        <source>%1, away from monsters: it can neither kill you nor do lasting harm.</source>
        <translation>モンスターから離れて「%1」。死ぬことも永続的な害もありません。</translation>
    </message>
    <message>
        <source>%1, by a portal at depth %2</source>
        <translation>%1、地下%2階の魔法の入口から</translation>
    </message>
    <message>
        <source>%1, down from depth %2</source>
        <translation>%1、地下%2階から下へ</translation>
    </message>
    <message>
        <source>%1, flipped both ways</source>
        <translation>%1（上下左右反転）</translation>
    </message>
    <message>
        <source>%1, flipped left to right</source>
        <translation>%1（左右反転）</translation>
    </message>
    <message>
        <source>%1, flipped top to bottom</source>
        <translation>%1（上下反転）</translation>
    </message>
    <message>
        <source>%1, in its animal form:</source>
        <translation>%1（獣の姿）：</translation>
    </message>
    <message>
        <source>%1, in its human form:</source>
        <translation>%1（人間の姿）：</translation>
    </message>
    <message>
        <source>%1, layout %2</source>
        <translation>%1（配置%2）</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1（%2階）</translation>
    </message>
    <message>
        <source>%1, up from depth %2</source>
        <translation>%1、地下%2階から上へ</translation>
    </message>
    <message>
        <source>%1, where it applies: mean %2, from %3 to %4</source>
        <translation>%1（該当する場合）：平均%2、範囲は%3～%4</translation>
    </message>
    <message>
        <source>%1, which you have now</source>
        <translation>%1（現在有効）</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1-%2-%3</source>
        <translation>%1/%2/%3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. A game started now has base Luck %2.</source>
        <translation>%1。今始めるゲームの運の基本値は%2です。</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1.%2</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>%1: %2 is not a whole number in %3..%4%5</source>
        <translation>%1：%2 は %3..%4 の整数ではありません%5</translation>
    </message>
    <message>
        <source>%1: anything that no other case names</source>
        <translation>%1：他のケースに挙がっていないもの</translation>
    </message>
    <message>
        <source>%1: death %2, lasting harm %3, passing trouble %4, something good %5.</source>
        <translation>%1：死亡%2、永続的な害%3、一時的な不調%4、良い効果%5。</translation>
    </message>
    <message>
        <source>%1: differs</source>
        <translation>%1：異なる</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1：平均%2、範囲は%3～%4</translation>
    </message>
    <message>
        <source>%1: mean %2, so this is %3 less</source>
        <translation>%1：平均%2なので、こちらは%3少ない</translation>
    </message>
    <message>
        <source>%1: mean %2, so this is %3 more</source>
        <translation>%1：平均%2なので、こちらは%3多い</translation>
    </message>
    <message>
        <source>%1: the same</source>
        <translation>%1：同じ</translation>
    </message>
    <message>
        <source>%1:1: no such file; a pack is a folder that farlook-import wrote</source>
        <translation>%1:1: ファイルがありません。パックとは farlook-import が書き出したフォルダーです</translation>
    </message>
    <message>
        <source>%1; %2 (%3)</source>
        <translation>%1。%2（%3）</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1。もしかして：&apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1; it is in %2</source>
        <translation>%1。%2 にはあります</translation>
    </message>
    <message>
        <source>%1; it is known in %2</source>
        <translation>%1。%2 にはあります</translation>
    </message>
    <message>
        <source>%1; no game was seen</source>
        <translation>%1。ゲームは見つかりませんでした</translation>
    </message>
    <message>
        <source>%1; similar, but with meanings of their own: &apos;%2&apos;</source>
        <translation>%1。似ていますが意味の異なるもの：&apos;%2&apos;</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Playing</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>(level + 1)d%1</source>
        <translation>（レベル＋1）d%1</translation>
    </message>
    <message>
        <source>(observed)</source>
        <translation>（実測）</translation>
    </message>
    <message>
        <source>(read)</source>
        <translation>（ソース読解）</translation>
    </message>
    <message>
        <source>+0 or less</source>
        <translation>+0以下</translation>
    </message>
    <message>
        <source>, not %1</source>
        <translation>（%1 になっています）</translation>
    </message>
    <message>
        <source>, or &apos;until&apos;</source>
        <translation>でも &apos;until&apos; </translation>
    </message>
    <message>
        <source>--batch reads its questions from standard input; leave out %1</source>
        <translation>--batch は質問を標準入力から読みます。%1 を外してください</translation>
    </message>
    <message>
        <source>--chance needs a question with times or turns, such as pray; %1 has neither</source>
        <translation>--chance には pray のように times か turns のある質問が必要です。%1 にはどちらもありません</translation>
    </message>
    <message>
        <source>--event and --chance go together, as in: farlook ask pray --event accepted --chance 95</source>
        <translation>--event と --chance は一緒に使います。例：farlook ask pray --event accepted --chance 95</translation>
    </message>
    <message>
        <source>--format ics takes one game, such as --game %1</source>
        <translation>--format ics に指定できるゲームは一つです。例：--game %1</translation>
    </message>
    <message>
        <source>--from goes with --solve</source>
        <translation>--from は --solve と一緒に使います</translation>
    </message>
    <message>
        <source>--output would replace %1, which this command uses; name another file</source>
        <translation>--output が、このコマンドの使う %1 を上書きしてしまいます。別のファイルを指定してください</translation>
    </message>
    <message>
        <source>--save needs --hero, and only her game</source>
        <translation>--save には --hero が必要で、ゲームはそのキャラクターのものに限ります</translation>
    </message>
    <message>
        <source>--size: %1 is not a size from 480x360 to 8000x8000, such as 1280x800</source>
        <translation>--size：%1 は 1280x800 のような、480x360 から 8000x8000 までのサイズではありません</translation>
    </message>
    <message>
        <source>--vary %1 needs 1 to %2 values, as in &apos;%3=a|b&apos; or %4=1..5</source>
        <translation>--vary %1 には1～%2個の値が必要です。例：&apos;%3=a|b&apos;、%4=1..5</translation>
    </message>
    <message>
        <source>--vary %1: %2 is not LOW..HIGH or LOW..HIGH:STEP, as in -3..3</source>
        <translation>--vary %1：%2 は -3..3 のような 下限..上限 や 下限..上限:刻み の形ではありません</translation>
    </message>
    <message>
        <source>--vary %1: more than %2 values; narrow the range or add a step, as in 0..5000:100</source>
        <translation>--vary %1：値が%2個を超えています。範囲を狭めるか、0..5000:100 のように刻みを付けてください</translation>
    </message>
    <message>
        <source>--vary makes more than %1 rows; narrow a range</source>
        <translation>--vary の結果が%1行を超えます。範囲を狭めてください</translation>
    </message>
    <message>
        <source>--vary takes one parameter, or two different ones</source>
        <translation>--vary に指定できるのは、パラメーター一つか、異なる二つです</translation>
    </message>
    <message>
        <source>0 for that of a usual game</source>
        <translation>0なら通常のゲームの値</translation>
    </message>
    <message>
        <source>0 if you do not know it</source>
        <translation>不明なら0</translation>
    </message>
    <message>
        <source>; it has: %1</source>
        <translation>。ある節：%1</translation>
    </message>
    <message>
        <source>; it is known for %1</source>
        <translation>。%1 についてはわかります</translation>
    </message>
    <message>
        <source>; the nearest is %1</source>
        <translation>。最も近い値は %1 です</translation>
    </message>
    <message>
        <source>A Healer is immune</source>
        <translation>薬師には効かない</translation>
    </message>
    <message>
        <source>A NetHack spoiler reference that computes its answers.</source>
        <translation>答えを計算で求めるNetHackのスポイラー集です。</translation>
    </message>
    <message>
        <source>A Rogue&apos;s experience helps</source>
        <translation>盗賊は経験が役に立つ</translation>
    </message>
    <message>
        <source>A base chance of %1 and a penalty of %2 give %3 in 100</source>
        <translation>基本確率%1とペナルティ%2から、100分の%3になる</translation>
    </message>
    <message>
        <source>A black pudding, once for each sink</source>
        <translation>black pudding（流し台ごとに1回）</translation>
    </message>
    <message>
        <source>A blessed book is never too hard, and a cursed one always</source>
        <translation>祝福された本は必ず読め、呪われた本は必ず失敗する</translation>
    </message>
    <message>
        <source>A blessed scroll adds %1</source>
        <translation>祝福された巻物は%1を加える</translation>
    </message>
    <message>
        <source>A blessed scroll adds 1</source>
        <translation>祝福された巻物は1を加える</translation>
    </message>
    <message>
        <source>A blow that teleports you is cut down so as not to kill</source>
        <translation>瞬間移動させる攻撃は、死なない程度に弱められる</translation>
    </message>
    <message>
        <source>A body that is at home in the cold does not slip</source>
        <translation>寒さに慣れた体は滑らない</translation>
    </message>
    <message>
        <source>A branch&apos;s length is drawn first</source>
        <translation>まず分岐の長さが決まる</translation>
    </message>
    <message>
        <source>A cancelled gremlin steals nothing</source>
        <translation>無力化されたグレムリンは何も盗まない</translation>
    </message>
    <message>
        <source>A cancelled monster cannot take hold</source>
        <translation>無力化されたモンスターは巻きつけない</translation>
    </message>
    <message>
        <source>A cancelled one neither changes nor summons</source>
        <translation>無力化されていると変身も召喚もしない</translation>
    </message>
    <message>
        <source>A cancelled one only coughs</source>
        <translation>無力化されていると咳をするだけ</translation>
    </message>
    <message>
        <source>A cancelled wand turns to dust when it is zapped</source>
        <translation>無力化された杖は振ると塵になる</translation>
    </message>
    <message>
        <source>A chain flies at you</source>
        <translation>鎖が飛んでくる</translation>
    </message>
    <message>
        <source>A change in an attribute lasts only as long as the form.</source>
        <translation>能力値の変化は、その姿でいる間だけ続きます。</translation>
    </message>
    <message>
        <source>A chest lies on the level</source>
        <translation>階に宝箱がある</translation>
    </message>
    <message>
        <source>A cockatrice&apos;s touch hits you: do you start turning to stone?</source>
        <translation>cockatriceの接触攻撃が当たった。石化は始まる？</translation>
    </message>
    <message>
        <source>A cold level of Gehennom</source>
        <translation>ゲヘナの寒い階</translation>
    </message>
    <message>
        <source>A confused caster always fails</source>
        <translation>混乱中の詠唱は必ず失敗する</translation>
    </message>
    <message>
        <source>A corpse cannot raise Luck above its own worth</source>
        <translation>死体の価値を超えて運を上げることはできない</translation>
    </message>
    <message>
        <source>A crocodile corpse always becomes boots</source>
        <translation>ワニの死体は必ず靴になる</translation>
    </message>
    <message>
        <source>A crown and the Wizard&apos;s death each add about 1,000 turns to the timeout</source>
        <translation>戴冠とWizardの死は、それぞれ待ち時間を約1,000ターン延ばします</translation>
    </message>
    <message>
        <source>A curse on %1 may keep you from putting it on.</source>
        <translation>%1が呪われていると、身につけられないことがあります。</translation>
    </message>
    <message>
        <source>A cursed amulet of strangulation counts as death. You have five turns in which a prayer or remove curse would save you.</source>
        <translation>呪われたamulet of strangulationは死亡として数えます。5ターン以内なら祈りかremove curseで助かります。</translation>
    </message>
    <message>
        <source>A cursed horn cures nothing.</source>
        <translation>呪われた角は何も治しません。</translation>
    </message>
    <message>
        <source>A cursed one tastes rotten, which may briefly confuse, blind or fell you.</source>
        <translation>呪われたものは腐った味がし、短時間の混乱、盲目、気絶を起こすことがあります。</translation>
    </message>
    <message>
        <source>A cursed scroll empties a tool that is not blessed</source>
        <translation>呪われた巻物は、祝福されていない道具を空にする</translation>
    </message>
    <message>
        <source>A cursed scroll empties a wand that is not blessed</source>
        <translation>呪われた巻物は、祝福されていない杖を空にする</translation>
    </message>
    <message>
        <source>A cursed scroll goes on to work on the suit, judged by the scales&apos; enchantment</source>
        <translation>呪われた巻物は続けて鎧に作用し、判定には鱗の強化値を使う</translation>
    </message>
    <message>
        <source>A cursed scroll only angers monsters</source>
        <translation>呪われた巻物はモンスターを怒らせるだけ</translation>
    </message>
    <message>
        <source>A cursed scroll takes away one point</source>
        <translation>呪われた巻物は1下げる</translation>
    </message>
    <message>
        <source>A cursed tin may explode.</source>
        <translation>呪われた缶は爆発することがあります。</translation>
    </message>
    <message>
        <source>A d5 reaches the number asked for</source>
        <translation>d5が指定の数以上になる</translation>
    </message>
    <message>
        <source>A deadly dose takes 6 hit points and this many more</source>
        <translation>致死量の毒は体力を6と、さらにこれだけ奪う</translation>
    </message>
    <message>
        <source>A death counts even if your amulet would undo it.</source>
        <translation>魔除けで取り消される死も死として数えます。</translation>
    </message>
    <message>
        <source>A dingo does not bark</source>
        <translation>ディンゴは吠えない</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears a shirt</source>
        <translation>ドラゴンの体でシャツが破れる</translation>
    </message>
    <message>
        <source>A dragon&apos;s body tears the cloak</source>
        <translation>ドラゴンの体でクロークが破れる</translation>
    </message>
    <message>
        <source>A few more come</source>
        <translation>さらに数体現れる</translation>
    </message>
    <message>
        <source>A fireball does nothing until it bursts</source>
        <translation>火の玉は爆発するまで何も起こさない</translation>
    </message>
    <message>
        <source>A form that clings or whirls does not slip</source>
        <translation>張り付く姿や渦巻く姿は滑らない</translation>
    </message>
    <message>
        <source>A form that holds others cannot be held</source>
        <translation>相手をつかむ姿は、つかまれない</translation>
    </message>
    <message>
        <source>A form without hands drops helmet, gloves, shield and boots</source>
        <translation>手のない姿では兜、小手、盾、靴が落ちる</translation>
    </message>
    <message>
        <source>A gamble: of the %1 things that it may be, these help: %2.</source>
        <translation>賭けになります。ありうる%1種類のうち、効くのは%2です。</translation>
    </message>
    <message>
        <source>A genocided form cannot be taken</source>
        <translation>虐殺された種の姿にはなれない</translation>
    </message>
    <message>
        <source>A gift needs experience level 3 and Luck of 0 or more</source>
        <translation>下賜には経験レベル3と0以上の運が必要</translation>
    </message>
    <message>
        <source>A golem becomes a stone golem instead</source>
        <translation>ゴーレムは代わりにstone golemになる</translation>
    </message>
    <message>
        <source>A golem rises from what is left</source>
        <translation>残骸からゴーレムが生まれる</translation>
    </message>
    <message>
        <source>A graveyard is announced only on the first visit</source>
        <translation>墓場のメッセージは最初に入ったときだけ出る</translation>
    </message>
    <message>
        <source>A gremlin steals only at night</source>
        <translation>グレムリンが盗むのは夜だけ</translation>
    </message>
    <message>
        <source>A gremlin&apos;s stealing claw hits you: is an intrinsic lost, and which?</source>
        <translation>グレムリンの盗みの爪が当たった。内在能力を失う？ どれを？</translation>
    </message>
    <message>
        <source>A group counts once, and a shapeshifter as its true species. No species is extinct.</source>
        <translation>群れは1回と数え、変身するものは本来の種として数えます。絶滅した種はありません。</translation>
    </message>
    <message>
        <source>A heavy shield divides the base chance by %1</source>
        <translation>重い盾で基本確率が%1分の1になる</translation>
    </message>
    <message>
        <source>A histogram&apos;s outline is for your present gear.</source>
        <translation>ヒストグラムの輪郭線は今の装備の場合です。</translation>
    </message>
    <message>
        <source>A hopeful feeling showed that the timeout was not over</source>
        <translation>希望を感じたので、タイムアウトは残っていた</translation>
    </message>
    <message>
        <source>A jump gets clear</source>
        <translation>跳んで逃れる</translation>
    </message>
    <message>
        <source>A kind, a look such as &apos;jade ring&apos;, or a line of your inventory.</source>
        <translation>種類、&apos;jade ring&apos; のような外見、または持ち物の1行です。</translation>
    </message>
    <message>
        <source>A large monster always leaves a corpse</source>
        <translation>大型のモンスターは必ず死体を残す</translation>
    </message>
    <message>
        <source>A large or ill-fitting form bursts armor</source>
        <translation>大きい姿や体形の合わない姿では鎧が壊れる</translation>
    </message>
    <message>
        <source>A living light comes</source>
        <translation>生きた光が現れる</translation>
    </message>
    <message>
        <source>A lizard corpse cancels the new moon&apos;s effect</source>
        <translation>lizard corpseが新月の効果を打ち消す</translation>
    </message>
    <message>
        <source>A lizard leaves at most 2 turns of stun and confusion</source>
        <translation>トカゲを食べると、眩暈と混乱は残り2ターン以下になる</translation>
    </message>
    <message>
        <source>A lost level takes the hit points that it once gave, here %1, but never your last one.</source>
        <translation>レベルを失うと、そのレベルで得た体力（ここでは%1）も失いますが、最後の1は残ります。</translation>
    </message>
    <message>
        <source>A magic fountain needs your own Luck to be 0 or more; it is %1</source>
        <translation>魔法の泉には本来の運が0以上必要（現在は%1）</translation>
    </message>
    <message>
        <source>A magic key finds and disarms the trap, and leaves the lock shut</source>
        <translation>魔法の鍵は罠を見つけて解除し、錠は閉じたままにする</translation>
    </message>
    <message>
        <source>A magic marker takes one recharging and no more</source>
        <translation>magic markerは1回しか充填できない</translation>
    </message>
    <message>
        <source>A maximum below your experience level costs a level</source>
        <translation>最大値が経験レベルを下回るとレベルを1失う</translation>
    </message>
    <message>
        <source>A message, a price or a screen (Ctrl+V)</source>
        <translation>メッセージ、値段、画面（Ctrl+V）</translation>
    </message>
    <message>
        <source>A monster appears.</source>
        <translation>モンスターが現れます。</translation>
    </message>
    <message>
        <source>A monster outlasts the chains that a breaking bridge scatters.</source>
        <translation>モンスターは、壊れた橋から飛び散る鎖には耐えるものとします。</translation>
    </message>
    <message>
        <source>A negative alignment record must be made up first</source>
        <translation>負の属性値を先に埋め合わせる必要がある</translation>
    </message>
    <message>
        <source>A negative ring is cursed</source>
        <translation>マイナスの指輪は呪われている</translation>
    </message>
    <message>
        <source>A new form may burst your armor.</source>
        <translation>新しい姿になると防具が壊れることがあります。</translation>
    </message>
    <message>
        <source>A new form may destroy your armor: ask polymorph-in-armor.</source>
        <translation>新しい姿になると防具が壊れることがあります。polymorph-in-armorで調べてください。</translation>
    </message>
    <message>
        <source>A nurse restores all your hit points</source>
        <translation>nurseは体力を全回復させる</translation>
    </message>
    <message>
        <source>A partial match only. Check the whole message against these:</source>
        <translation>部分的にしか一致しません。メッセージ全体を以下と見比べてください：</translation>
    </message>
    <message>
        <source>A pet catches the gem and drops it</source>
        <translation>ペットが宝石を受け止めて落とす</translation>
    </message>
    <message>
        <source>A pet that is eating does not answer</source>
        <translation>食事中のペットは答えない</translation>
    </message>
    <message>
        <source>A potion does not shatter on water or air</source>
        <translation>薬は水上や空中では割れない</translation>
    </message>
    <message>
        <source>A potion is uncursed, and holds no ghost or djinni.</source>
        <translation>薬は呪われておらず、幽霊もジンも入っていません。</translation>
    </message>
    <message>
        <source>A potion wears off, perhaps in mid-crossing.</source>
        <translation>薬の効果は切れます。渡っている途中かもしれません。</translation>
    </message>
    <message>
        <source>A price: %1</source>
        <translation>値段：%1</translation>
    </message>
    <message>
        <source>A sacrifice showed that the timeout was 0</source>
        <translation>捧げ物でタイムアウトが0だと分かった</translation>
    </message>
    <message>
        <source>A saved life always finds land.</source>
        <translation>命が助かった場合は、必ず陸地に移れるものとします。</translation>
    </message>
    <message>
        <source>A scared monster lets go, unless it is blind.</source>
        <translation>怯えたモンスターは、盲目でなければ放してくれます。</translation>
    </message>
    <message>
        <source>A scroll that is not identified has not been called anything either.</source>
        <translation>未識別の巻物には呼び名も付けていません。</translation>
    </message>
    <message>
        <source>A shapeshifter is in its own shape, and the Wizard of Yendor has not yet been killed.</source>
        <translation>変身するものは本来の姿で、Wizard of Yendorはまだ倒されていません。</translation>
    </message>
    <message>
        <source>A skilled caster cannot cast it under water.</source>
        <translation>熟練した術者は水中では唱えられません。</translation>
    </message>
    <message>
        <source>A skilled caster must see the square to aim at.</source>
        <translation>熟練した術者は、狙うマスが見えている必要があります。</translation>
    </message>
    <message>
        <source>A sleeping monster does not answer</source>
        <translation>眠っているモンスターは答えない</translation>
    </message>
    <message>
        <source>A small, whirling or bodiless form slips out of armor</source>
        <translation>小さい姿、渦巻く姿、実体のない姿では鎧が脱げ落ちる</translation>
    </message>
    <message>
        <source>A spell is cast successfully. What lightning does to your eyes is left out.</source>
        <translation>呪文の詠唱は成功するものとします。稲妻が目に及ぼす影響は含みません。</translation>
    </message>
    <message>
        <source>A stack shares one fate.</source>
        <translation>まとまったアイテムはすべて同じ結果になります。</translation>
    </message>
    <message>
        <source>A teleport takes you to another square; you come back for the next try.</source>
        <translation>瞬間移動では別のマスに移り、次の試行のために戻ってくるものとします。</translation>
    </message>
    <message>
        <source>A thrown potion hits no monster, and a fountain is not in a town.</source>
        <translation>投げた薬はモンスターに当たらず、泉は町の中にありません。</translation>
    </message>
    <message>
        <source>A trap in the floor is next to you with nothing in it, and you try until it is disarmed or you blunder onto it.</source>
        <translation>床の罠は隣にあって中は空で、解除するか踏み込んでしまうまで試みます。</translation>
    </message>
    <message>
        <source>A trouble that your status line does not show</source>
        <translation>ステータス行に出ないトラブル</translation>
    </message>
    <message>
        <source>A turn is one attack, at normal speed. Figures are means, and the change is from what you wield now.</source>
        <translation>1ターンは通常速度での攻撃1回です。数値は平均で、差は今の武器との比較です。</translation>
    </message>
    <message>
        <source>A very old corpse is tainted</source>
        <translation>非常に古い死体は汚染されている</translation>
    </message>
    <message>
        <source>A wand of wishing cannot hold more than 3 charges</source>
        <translation>wand of wishingの使用回数は3を超えられない</translation>
    </message>
    <message>
        <source>A wand of wishing comes recharged and empty, and mostly cancelled</source>
        <translation>wand of wishingは充填済みかつ空で、たいてい無力化されている</translation>
    </message>
    <message>
        <source>A wand of wishing takes one recharging and no more</source>
        <translation>wand of wishingの充填は1回まで</translation>
    </message>
    <message>
        <source>A weapon in its hands adds to that.</source>
        <translation>相手が武器を持っていれば、その分が加わります。</translation>
    </message>
    <message>
        <source>A weapon is safe down to -%1</source>
        <translation>武器は-%1までは安全</translation>
    </message>
    <message>
        <source>A weapon is safe up to +%1</source>
        <translation>武器は+%1までは安全</translation>
    </message>
    <message>
        <source>A weapon past its safe limit evaporates</source>
        <translation>安全な限度を超えた武器が蒸発する</translation>
    </message>
    <message>
        <source>A web site, a wiki dump or Lua modules</source>
        <translation>ウェブサイト、Wikiダンプ、Luaモジュール</translation>
    </message>
    <message>
        <source>A were-creature attacks you for one round: does it change shape or summon help?</source>
        <translation>獣人が1ラウンド攻撃してきた。姿を変えたり仲間を呼んだりする？</translation>
    </message>
    <message>
        <source>A whip cannot be cracked under water</source>
        <translation>水中では鞭を振れない</translation>
    </message>
    <message>
        <source>A whip only splashes the surface</source>
        <translation>鞭は水面をたたくだけ</translation>
    </message>
    <message>
        <source>A wish added 50 to 149 to the timeout</source>
        <translation>願いでタイムアウトが50～149増えた</translation>
    </message>
    <message>
        <source>AC</source>
        <translation>AC</translation>
    </message>
    <message>
        <source>About</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>About Farlook</source>
        <translation>Farlookについて</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>すべて承認</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Acid explodes in water</source>
        <translation>酸は水中で爆発する</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>メモを追加</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Adjacent monster</source>
        <translation>隣接するモンスター</translation>
    </message>
    <message>
        <source>Afflictions</source>
        <translation>状態異常</translation>
    </message>
    <message>
        <source>After all the attempts</source>
        <translation>すべての試行の後</translation>
    </message>
    <message>
        <source>After all the scrolls</source>
        <translation>巻物をすべて読んだ後</translation>
    </message>
    <message>
        <source>After all the turns</source>
        <translation>全ターンの経過後</translation>
    </message>
    <message>
        <source>After its attacks</source>
        <translation>相手の攻撃の後</translation>
    </message>
    <message>
        <source>After sitting</source>
        <translation>座り終えた後</translation>
    </message>
    <message>
        <source>After that the fountain does no more</source>
        <translation>その後、泉はそれ以上何もしない</translation>
    </message>
    <message>
        <source>After the dips</source>
        <translation>浸し終えた後</translation>
    </message>
    <message>
        <source>After the drinks</source>
        <translation>飲み終えた後</translation>
    </message>
    <message>
        <source>After the flame</source>
        <translation>炎の後</translation>
    </message>
    <message>
        <source>After the kicks</source>
        <translation>蹴り終えた後</translation>
    </message>
    <message>
        <source>After the poison</source>
        <translation>毒の後</translation>
    </message>
    <message>
        <source>After the ray</source>
        <translation>光線の後</translation>
    </message>
    <message>
        <source>After the uses</source>
        <translation>すべて使った後</translation>
    </message>
    <message>
        <source>After this use</source>
        <translation>今回使った後</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>その後</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>組み合わせる項目</translation>
    </message>
    <message>
        <source>Against a level 1 hero with %1 hit points, no armor and no resistances</source>
        <translation>レベル1、体力%1で防具も耐性もないキャラクターに対して</translation>
    </message>
    <message>
        <source>Against you, with %1 hit points and armor class %2</source>
        <translation>体力%1、アーマークラス%2の自分が戦う場合</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>狙う場所</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Alignment record</source>
        <translation>属性値</translation>
    </message>
    <message>
        <source>All but what a curse keeps on</source>
        <translation>呪いで外せないもの以外すべて</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>すべての質問</translation>
    </message>
    <message>
        <source>All within the turn of the freezing, the first included</source>
        <translation>凍らせたターン内のすべて（最初の1本を含む）</translation>
    </message>
    <message>
        <source>Already created</source>
        <translation>生成済みの数</translation>
    </message>
    <message>
        <source>Already identified</source>
        <translation>識別済みのもの</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>ほかに：%1</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>祭壇</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>魔除け</translation>
    </message>
    <message>
        <source>An Archeologist&apos;s fedora counts for %1</source>
        <translation>考古学者のfedoraの分は%1</translation>
    </message>
    <message>
        <source>An altar has changed your alignment before</source>
        <translation>以前に祭壇で属性が変わったことがある</translation>
    </message>
    <message>
        <source>An angry god must be mollified first</source>
        <translation>怒った神を先になだめる必要がある</translation>
    </message>
    <message>
        <source>An angry shopkeeper adds a third</source>
        <translation>怒っている店主は3分の1上乗せする</translation>
    </message>
    <message>
        <source>An artifact counts as its base kind.</source>
        <translation>アーティファクトは元の種類として扱います。</translation>
    </message>
    <message>
        <source>An artifact falls to +0 instead</source>
        <translation>アーティファクトは代わりに+0になる</translation>
    </message>
    <message>
        <source>An artifact that is at odds with you blasts you</source>
        <translation>相性の悪いアーティファクトから衝撃を受ける</translation>
    </message>
    <message>
        <source>An asterisk marks a difference.</source>
        <translation>アスタリスクは相違点を示します。</translation>
    </message>
    <message>
        <source>An attack hits if a d20, one side larger for each later attack, is below 10, plus its level %1, plus your armor class %2, which is rolled if it is negative</source>
        <translation>d20（後の攻撃ほど1面ずつ増える）が、10＋相手のレベル%1＋アーマークラス%2（負ならダイスで決まる）未満なら命中する</translation>
    </message>
    <message>
        <source>An extinct species cannot be sent in</source>
        <translation>絶滅した種は呼び出せない</translation>
    </message>
    <message>
        <source>An intelligent artifact blasts all but its rightful owner</source>
        <translation>知性のあるアーティファクトは、正当な持ち主以外に衝撃を与えます</translation>
    </message>
    <message>
        <source>An iron golem rusts away</source>
        <translation>iron golemは錆びて崩れる</translation>
    </message>
    <message>
        <source>An item: %1</source>
        <translation>アイテム：%1</translation>
    </message>
    <message>
        <source>An overtaxed hero cannot teleport</source>
        <translation>荷重（Overtaxed）の状態では瞬間移動できない</translation>
    </message>
    <message>
        <source>An uncursed scroll adds one point</source>
        <translation>呪われていない巻物は1上げる</translation>
    </message>
    <message>
        <source>Angry shopkeeper</source>
        <translation>怒っている店主</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answer for my hero</source>
        <translation>自分のキャラクターについて回答</translation>
    </message>
    <message>
        <source>Answer whatever I copy from the game</source>
        <translation>ゲームからコピーした内容に自動で回答</translation>
    </message>
    <message>
        <source>Any MediaWiki</source>
        <translation>汎用のMediaWiki</translation>
    </message>
    <message>
        <source>Any blindness is of the kind that wears off, and not from a face full of cream.</source>
        <translation>盲目は時間で治るもので、顔のクリームによるものではありません。</translation>
    </message>
    <message>
        <source>Any corpse that it leaves is that of what it once was, and too old to be safe.</source>
        <translation>死体を残す場合は元の生き物の死体で、古すぎて食べると危険です。</translation>
    </message>
    <message>
        <source>Any other square next to you is free land. For what else a flood does to you, ask enter-water or enter-lava.</source>
        <translation>隣のほかのマスは空いた陸地とします。流れ込んだときのそのほかの影響は、enter-waterまたはenter-lavaで調べてください。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Appearance in the table</source>
        <translation>表での外見</translation>
    </message>
    <message>
        <source>Appearance or inventory line</source>
        <translation>外見または持ち物の行</translation>
    </message>
    <message>
        <source>Appearances</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Are you a Tourist below level 15, or in a dunce cap or an uncovered shirt? It fits if that answer changes.</source>
        <translation>レベル15未満の観光客か、dunce capをかぶっているか、シャツが見えていますか？ この答えを変えると合います。</translation>
    </message>
    <message>
        <source>Are you buying or selling? It fits the other way round.</source>
        <translation>買値ですか、売値ですか？ 逆なら合います。</translation>
    </message>
    <message>
        <source>Are you playing %1?</source>
        <translation>プレイ中のゲームは%1ですか？</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>Armor past its safe limit evaporates</source>
        <translation>安全な限度を超えた防具が蒸発する</translation>
    </message>
    <message>
        <source>Armor that is not magical adds 1</source>
        <translation>魔法の品でない防具は1を加える</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>記事</translation>
    </message>
    <message>
        <source>Artifact</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>Artifacts created</source>
        <translation>生成済みのアーティファクト数</translation>
    </message>
    <message>
        <source>Artifacts created so far: %1. Those that you have not seen count too.</source>
        <translation>生成済みのアーティファクト：%1。見ていないものも数に入ります。</translation>
    </message>
    <message>
        <source>Artifacts made so far</source>
        <translation>生成済みのアーティファクト数</translation>
    </message>
    <message>
        <source>As in 1,3,2. Being moved about on the same level counts as 1.</source>
        <translation>例：1,3,2。同じ階の中で飛ばされた場合は1と数えます。</translation>
    </message>
    <message>
        <source>As in: healing, sleeping</source>
        <translation>例：healing, sleeping</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>As your game shows it, with its curse status if you know that</source>
        <translation>ゲームの表示どおりに。分かれば祝福・呪いの状態も</translation>
    </message>
    <message>
        <source>Ask about an older one</source>
        <translation>古い死体について質問</translation>
    </message>
    <message>
        <source>Ask to become %1. A new form may burst your armor.</source>
        <translation>%1への変化を選んでください。新しい姿になると防具が壊れることがあります。</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>言い値 %1</translation>
    </message>
    <message>
        <source>Asking price</source>
        <translation>店主の言い値</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>睡眠中</translation>
    </message>
    <message>
        <source>Asmodeus&apos;s lair</source>
        <translation>Asmodeusの住処</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>前提</translation>
    </message>
    <message>
        <source>Astral Plane</source>
        <translation>天上界</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>At least one shore is not diagonal, and a teleport always finds land.</source>
        <translation>岸の少なくとも1つは斜め方向ではなく、瞬間移動では必ず陸地に着きます。</translation>
    </message>
    <message>
        <source>At level %1 it has %2 hit points, and is worth %3 experience.</source>
        <translation>レベル%1では体力が%2で、倒すと経験値%3を得られます。</translation>
    </message>
    <message>
        <source>At level %1 it has no spell to use on you.</source>
        <translation>レベル%1では、こちらに使ってくる呪文はありません。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies</source>
        <translation>新月には鳴き声で必ず石化する</translation>
    </message>
    <message>
        <source>At new moon every hiss petrifies, even with a lizard corpse in the pack</source>
        <translation>新月には、lizard corpseを持っていても鳴き声で必ず石化する</translation>
    </message>
    <message>
        <source>At turn %1, a gift set the prayer timeout anew.</source>
        <translation>%1ターン目、下賜で祈りのタイムアウトが再設定されました。</translation>
    </message>
    <message>
        <source>At turn %1, a sacrifice left some prayer timeout.</source>
        <translation>%1ターン目、捧げ物の後も祈りのタイムアウトが残っていました。</translation>
    </message>
    <message>
        <source>At turn %1, a sacrifice showed that the prayer timeout was over.</source>
        <translation>%1ターン目、捧げ物で祈りのタイムアウトが切れていると分かりました。</translation>
    </message>
    <message>
        <source>At turn %1, a wish lengthened the prayer timeout.</source>
        <translation>%1ターン目、願いで祈りのタイムアウトが延びました。</translation>
    </message>
    <message>
        <source>At worst, %1: %2.</source>
        <translation>最悪は「%1」で%2。</translation>
    </message>
    <message>
        <source>At your level it takes %1 to %2 gold.</source>
        <translation>今のレベルでは金貨%1～%2枚が必要です。</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attacking it may harm you too: ask melee-attack.</source>
        <translation>攻撃するとこちらも害を受けることがあります。melee-attackで調べてください。</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>態度</translation>
    </message>
    <message>
        <source>Attribute points lost</source>
        <translation>失う能力値</translation>
    </message>
    <message>
        <source>Audit a folder…</source>
        <translation>フォルダーを点検…</translation>
    </message>
    <message>
        <source>Audit a wiki&apos;s dump…</source>
        <translation>Wikiのダンプを点検…</translation>
    </message>
    <message>
        <source>Audit against %1</source>
        <translation>%1との照合</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1の点検</translation>
    </message>
    <message>
        <source>Automatic searching adds a free search to each turn</source>
        <translation>自動探索で毎ターン探索が1回増える</translation>
    </message>
    <message>
        <source>Baalzebub&apos;s lair</source>
        <translation>Baalzebubの住処</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Bad Luck denies the wish</source>
        <translation>運が悪く、願いがかなわない</translation>
    </message>
    <message>
        <source>Base AC</source>
        <translation>基本AC</translation>
    </message>
    <message>
        <source>Base Luck</source>
        <translation>運の基本値</translation>
    </message>
    <message>
        <source>Base Luck cannot pass %1</source>
        <translation>運の基本値は%1を超えられない</translation>
    </message>
    <message>
        <source>Base chance from %1: %2</source>
        <translation>%1による基本確率：%2</translation>
    </message>
    <message>
        <source>Base die (large)</source>
        <translation>基本ダイス（対大型）</translation>
    </message>
    <message>
        <source>Base die (small)</source>
        <translation>基本ダイス（対小型）</translation>
    </message>
    <message>
        <source>Base item</source>
        <translation>元のアイテム</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>基本価格</translation>
    </message>
    <message>
        <source>Bees beyond two</source>
        <translation>2匹を超える蜂の数</translation>
    </message>
    <message>
        <source>Begun at once, it takes 4 to 7 moves. Each turn spent otherwise adds up to 4.</source>
        <translation>すぐ始めれば4～7手かかります。別のことに1ターン使うごとに最大4手増えます。</translation>
    </message>
    <message>
        <source>Being confused, you leave the box shut</source>
        <translation>混乱していて箱を開けない</translation>
    </message>
    <message>
        <source>Being worn</source>
        <translation>装備中</translation>
    </message>
    <message>
        <source>Beside your game</source>
        <translation>プレイのお供に</translation>
    </message>
    <message>
        <source>Best: %1 (%2).</source>
        <translation>最善：%1（%2）。</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>最善：%1。</translation>
    </message>
    <message>
        <source>Between tries you recover fully and deal with whatever came out.</source>
        <translation>試行の合間に全快し、出てきたものには対処するものとします。</translation>
    </message>
    <message>
        <source>Beware</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Beware: %1.</source>
        <translation>注意：%1。</translation>
    </message>
    <message>
        <source>Big Room</source>
        <translation>大部屋</translation>
    </message>
    <message>
        <source>Blasts after the first</source>
        <translation>2回目以降の爆発</translation>
    </message>
    <message>
        <source>Blessed</source>
        <translation>祝福</translation>
    </message>
    <message>
        <source>Blessed scroll</source>
        <translation>祝福された巻物</translation>
    </message>
    <message>
        <source>Blessed weapons do extra damage to it.</source>
        <translation>祝福された武器は追加ダメージを与えます。</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲目</translation>
    </message>
    <message>
        <source>Body armor</source>
        <translation>鎧</translation>
    </message>
    <message>
        <source>Boil it away</source>
        <translation>蒸発させる</translation>
    </message>
    <message>
        <source>Bonus that you have</source>
        <translation>現在のボーナス</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマークに追加</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn after the step</source>
        <translation>耐火でない靴は、踏み込んだ後に燃える</translation>
    </message>
    <message>
        <source>Boots that are not fireproof burn before they can hold you up</source>
        <translation>耐火でない靴は、あなたを支える前に燃える</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>上下左右</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Boulders and statues</source>
        <translation>岩と彫像</translation>
    </message>
    <message>
        <source>Boulders that are neither shown nor in a hole: %1. They are taken to be broken; if you or a monster hide one, move away and paste again.</source>
        <translation>画面にも穴の中にもない岩：%1。壊れたものとみなします。自分やモンスターで隠れているなら、移動してから貼り付け直してください。</translation>
    </message>
    <message>
        <source>Branch of the dungeon</source>
        <translation>ダンジョンの分岐</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Breaking a boulder, squeezing past one or reading a scroll of earth may still get you through, at a cost in Luck.</source>
        <translation>岩を壊す、岩の脇をすり抜ける、scroll of earthを読むといった方法ならまだ通れるかもしれませんが、運が下がります。</translation>
    </message>
    <message>
        <source>Breath, spit, missiles and wands are no part of the round.</source>
        <translation>ブレス、毒液、飛び道具、杖はこのラウンドに含みません。</translation>
    </message>
    <message>
        <source>Breathing takes 15 power.</source>
        <translation>ブレスには魔力が15必要です。</translation>
    </message>
    <message>
        <source>Breathless</source>
        <translation>無呼吸</translation>
    </message>
    <message>
        <source>Bridge and portcullis pass through what can walk through walls</source>
        <translation>橋と落とし格子は、壁を抜けられるものを素通りする</translation>
    </message>
    <message>
        <source>But you cannot cast it now: %1.</source>
        <translation>ただし、今は唱えられません：%1。</translation>
    </message>
    <message>
        <source>But you may split, and the new gremlin takes half your hit points.</source>
        <translation>ただし分裂することがあり、新しいグレムリンに体力の半分を取られます。</translation>
    </message>
    <message>
        <source>But your form rusts, and loses up to %1 hit points for good.</source>
        <translation>ただし体が錆び、体力を最大%1永久に失います。</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買値</translation>
    </message>
    <message>
        <source>Buy, surcharged</source>
        <translation>買値（割増）</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>付ける名前</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>呼び名</translation>
    </message>
    <message>
        <source>Can I learn this spell, and what if I fail?</source>
        <translation>この呪文を覚えられる？ 失敗したら？</translation>
    </message>
    <message>
        <source>Can have</source>
        <translation>ありうる地形</translation>
    </message>
    <message>
        <source>Can safely pray</source>
        <translation>安全に祈れる</translation>
    </message>
    <message>
        <source>Can you win this fight?</source>
        <translation>この戦いに勝てる？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>Cancelled. The position may still be solvable.</source>
        <translation>中止しました。この局面はまだ解ける可能性があります。</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>持っているもの</translation>
    </message>
    <message>
        <source>Carving it takes %1 turns.</source>
        <translation>刻むのに%1ターンかかります。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cells checked against %1: %2. Wrong: %3. Places skipped: %4.</source>
        <translation>%1と照合したセル：%2個。誤り：%3個。飛ばした箇所：%4個。</translation>
    </message>
    <message>
        <source>Cells checked: %1. Wrong: %2. Places skipped: %3.</source>
        <translation>確認したセル：%1個。誤り：%2個。飛ばした箇所：%3個。</translation>
    </message>
    <message>
        <source>Chain lightning reaches 3 squares, and never misses</source>
        <translation>連鎖する稲妻は3マス届き、必ず当たる</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Chance that %1: %2.</source>
        <translation>「%1」の確率：%2。</translation>
    </message>
    <message>
        <source>Chance that it costs you your amulet of life saving: %1.</source>
        <translation>amulet of life savingを失う確率：%1。</translation>
    </message>
    <message>
        <source>Chance that it is cursed</source>
        <translation>呪われている確率</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>Charges afterwards: %1 to %2.</source>
        <translation>その後の使用回数：%1～%2。</translation>
    </message>
    <message>
        <source>Charges afterwards: %1.</source>
        <translation>その後の使用回数：%1。</translation>
    </message>
    <message>
        <source>Charges afterwards: the scroll&apos;s number, or else one more</source>
        <translation>充填後の使用回数：巻物の出目、さもなければ1増える</translation>
    </message>
    <message>
        <source>Charges in the marker</source>
        <translation>マーカーの使用回数</translation>
    </message>
    <message>
        <source>Charges that it was about to gain</source>
        <translation>増えるはずだった使用回数</translation>
    </message>
    <message>
        <source>Charges that the scroll is worth</source>
        <translation>巻物で増える使用回数</translation>
    </message>
    <message>
        <source>Charges that the writing needs</source>
        <translation>書くのに必要な使用回数</translation>
    </message>
    <message>
        <source>Charges, if it does not show them</source>
        <translation>使用回数（表示されていない場合）</translation>
    </message>
    <message>
        <source>Charges: %1 to %2.</source>
        <translation>使用回数：%1～%2。</translation>
    </message>
    <message>
        <source>Charges: never more than a random one has</source>
        <translation>使用回数：ランダム生成の値を超えない</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>Charisma %1</source>
        <translation>魅力 %1</translation>
    </message>
    <message>
        <source>Charisma changes the price, unless it is 11 to 15</source>
        <translation>魅力が11～15以外なら値段が変わる</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Chart of depths</source>
        <translation>深さの図</translation>
    </message>
    <message>
        <source>Check a page&apos;s tables against the game</source>
        <translation>ページの表をゲームと照合</translation>
    </message>
    <message>
        <source>Check the citation or note beside the old figure.</source>
        <translation>古い数値に付いている出典や注記を確認してください。</translation>
    </message>
    <message>
        <source>Check the count of a stack, your Charisma, the class and the game. A container&apos;s price includes its contents, and artifacts and gems follow other rules.</source>
        <translation>個数、魅力、分類、ゲームを確認してください。入れ物の値段は中身を含み、アーティファクトと宝石には別のルールがあります。</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>ゲームを選択</translation>
    </message>
    <message>
        <source>Choose, or press v in the game (V in 5.0.0)</source>
        <translation>選ぶか、ゲーム内で v（5.0.0 では V）を押してください</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Citations checked: %1. Wrong: %2.</source>
        <translation>確認した出典：%1件。誤り：%2件。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>印を消す</translation>
    </message>
    <message>
        <source>Click a depth in the chart, or type and press Enter: %1</source>
        <translation>図の深さをクリックするか、入力してEnterを押してください：%1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>タブを閉じる</translation>
    </message>
    <message>
        <source>Closest matches</source>
        <translation>近い候補</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>Cold freezes pools and moats, and hardens lava</source>
        <translation>冷気は水たまりと堀を凍らせ、溶岩を固める</translation>
    </message>
    <message>
        <source>Cold rays</source>
        <translation>冷気の光線の数</translation>
    </message>
    <message>
        <source>Cold resistance keeps you from slipping</source>
        <translation>冷気への耐性があれば滑らない</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Common questions</source>
        <translation>よくある質問</translation>
    </message>
    <message>
        <source>Companions</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>Confused, hallucinating or fumbling, you always set it off</source>
        <translation>混乱、幻覚、不器用の状態では必ず作動させてしまう</translation>
    </message>
    <message>
        <source>Confused, you take the worse of two rolls</source>
        <translation>混乱中は2回振って悪い方を取る</translation>
    </message>
    <message>
        <source>Confused, you wipe out your own kind, and live only as long as your form lasts</source>
        <translation>混乱中は自分の種族を虐殺してしまい、今の姿が続く間しか生きられない</translation>
    </message>
    <message>
        <source>Confused, you wipe out your own kind, which no amulet undoes</source>
        <translation>混乱中は自分の種族を虐殺してしまい、魔除けでも助からない</translation>
    </message>
    <message>
        <source>Confusion, clumsiness or the saddle makes you slip</source>
        <translation>混乱、不器用、または鞍のせいで滑り落ちる</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>入れ物</translation>
    </message>
    <message>
        <source>Containers and items at risk</source>
        <translation>被害のおそれがある入れ物とアイテム</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>%1でコピー</translation>
    </message>
    <message>
        <source>Copy as plain text</source>
        <translation>プレーンテキストでコピー</translation>
    </message>
    <message>
        <source>Copy as wiki markup</source>
        <translation>Wiki記法でコピー</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copy one, or any page, as wiki markup</source>
        <translation>表やページをWiki記法でコピー</translation>
    </message>
    <message>
        <source>Copy the fixed page</source>
        <translation>修正済みのページをコピー</translation>
    </message>
    <message>
        <source>Corroded or rotted</source>
        <translation>腐食・腐敗</translation>
    </message>
    <message>
        <source>Counting from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Crossing water, ice and lava</source>
        <translation>水、氷、溶岩を渡る</translation>
    </message>
    <message>
        <source>Crowned</source>
        <translation>戴冠済み</translation>
    </message>
    <message>
        <source>Current power</source>
        <translation>現在の魔力</translation>
    </message>
    <message>
        <source>Curse status</source>
        <translation>祝呪</translation>
    </message>
    <message>
        <source>Curse status and enchantment</source>
        <translation>祝福・呪いと強化値</translation>
    </message>
    <message>
        <source>Cursed</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>Cursed scroll</source>
        <translation>呪われた巻物</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Damage (large)</source>
        <translation>ダメージ（対大型）</translation>
    </message>
    <message>
        <source>Damage (small)</source>
        <translation>ダメージ（対小型）</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>1ターンのダメージ</translation>
    </message>
    <message>
        <source>Damage as it bursts</source>
        <translation>破裂時のダメージ</translation>
    </message>
    <message>
        <source>Damage by its weight</source>
        <translation>重さによるダメージ</translation>
    </message>
    <message>
        <source>Damage despite your resistance</source>
        <translation>耐性があっても受けるダメージ</translation>
    </message>
    <message>
        <source>Damage die</source>
        <translation>ダメージダイス</translation>
    </message>
    <message>
        <source>Damage from a turn in the cloud</source>
        <translation>雲の中での1ターンのダメージ</translation>
    </message>
    <message>
        <source>Damage from its jaws</source>
        <translation>罠の歯によるダメージ</translation>
    </message>
    <message>
        <source>Damage from the artifact</source>
        <translation>アーティファクトによるダメージ</translation>
    </message>
    <message>
        <source>Damage from the ball</source>
        <translation>鉄球によるダメージ</translation>
    </message>
    <message>
        <source>Damage from the blast</source>
        <translation>爆発のダメージ</translation>
    </message>
    <message>
        <source>Damage from the ceiling</source>
        <translation>天井によるダメージ</translation>
    </message>
    <message>
        <source>Damage from the explosion</source>
        <translation>爆発のダメージ</translation>
    </message>
    <message>
        <source>Damage from the fall</source>
        <translation>落下のダメージ</translation>
    </message>
    <message>
        <source>Damage from the poison</source>
        <translation>毒によるダメージ</translation>
    </message>
    <message>
        <source>Damage from the rock</source>
        <translation>石によるダメージ</translation>
    </message>
    <message>
        <source>Damage from the rune: twice this, and 5</source>
        <translation>ルーンのダメージ：この2倍＋5</translation>
    </message>
    <message>
        <source>Damage from the shock</source>
        <translation>ショックのダメージ</translation>
    </message>
    <message>
        <source>Damage from the tower of flame</source>
        <translation>火柱のダメージ</translation>
    </message>
    <message>
        <source>Damage from the wrap</source>
        <translation>巻きつきのダメージ</translation>
    </message>
    <message>
        <source>Damage from touching your gear anew</source>
        <translation>装備に触れ直すことによるダメージ</translation>
    </message>
    <message>
        <source>Damage from what falls on you</source>
        <translation>落ちてくる物によるダメージ</translation>
    </message>
    <message>
        <source>Damage to your arm</source>
        <translation>腕へのダメージ</translation>
    </message>
    <message>
        <source>Damage, %1</source>
        <translation>ダメージ（%1）</translation>
    </message>
    <message>
        <source>Damage, %1d%2</source>
        <translation>ダメージ（%1d%2）</translation>
    </message>
    <message>
        <source>Damage, %1d6</source>
        <translation>ダメージ（%1d6）</translation>
    </message>
    <message>
        <source>Damage, 12d6</source>
        <translation>ダメージ（12d6）</translation>
    </message>
    <message>
        <source>Damage, 1d8</source>
        <translation>ダメージ（1d8）</translation>
    </message>
    <message>
        <source>Damage, 2d12</source>
        <translation>ダメージ（2d12）</translation>
    </message>
    <message>
        <source>Danger: %1</source>
        <translation>危険：%1</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Days on the game&apos;s machine</source>
        <translation>ゲームを動かすマシンでの日付</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Deeper down, or against a more experienced hero, it may reach level %1.</source>
        <translation>より深い階や、キャラクターのレベルがより高い場合は、レベル%1に達することがあります。</translation>
    </message>
    <message>
        <source>Deepest level of this branch</source>
        <translation>この分岐の最深階</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>所要ターン</translation>
    </message>
    <message>
        <source>Depth of the Sanctum</source>
        <translation>聖域の深さ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>素早さ</translation>
    </message>
    <message>
        <source>Dice of the horn&apos;s blast</source>
        <translation>ホルンの光線のダイス数</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>相違</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Diluted</source>
        <translation>薄まっている</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>発見物</translation>
    </message>
    <message>
        <source>Disintegration leaves no corpse, and so no scales</source>
        <translation>分解では死体が残らず、鱗も残らない</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Dive for it</source>
        <translation>潜って取る</translation>
    </message>
    <message>
        <source>Divine protection</source>
        <translation>神の守り</translation>
    </message>
    <message>
        <source>Do not pray: %1.</source>
        <translation>祈ってはいけません：%1。</translation>
    </message>
    <message>
        <source>Does a boulder pushed into liquid make dry land?</source>
        <translation>岩を液体に押し込むと陸地になる？</translation>
    </message>
    <message>
        <source>Does a given square get kelp when its level is made?</source>
        <translation>階の生成時、あるマスに昆布は置かれる？</translation>
    </message>
    <message>
        <source>Does a pit dug beside liquid flood, and with what?</source>
        <translation>液体の隣に掘った穴には何かが流れ込む？ 何が？</translation>
    </message>
    <message>
        <source>Does a were-creature that is left alone change shape?</source>
        <translation>放っておいた獣人は姿を変える？</translation>
    </message>
    <message>
        <source>Does one try bring up an item from the bottom?</source>
        <translation>1回で水底のアイテムを引き上げられる？</translation>
    </message>
    <message>
        <source>Does one try tame the hostile animal next to you?</source>
        <translation>隣の敵対的な動物を1回で手なずけられる？</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Dragon armor</source>
        <translation>ドラゴンの防具</translation>
    </message>
    <message>
        <source>Dragon armor decides the form, with no risk of system shock</source>
        <translation>ドラゴンの防具が姿を決め、システムショックの危険はない</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>Dragons that come: %1 to %2.</source>
        <translation>現れるドラゴン：%1～%2体。</translation>
    </message>
    <message>
        <source>Dragons that come: %1.</source>
        <translation>現れるドラゴン：%1体。</translation>
    </message>
    <message>
        <source>Drink one</source>
        <translation>1つ飲む</translation>
    </message>
    <message>
        <source>Drinking, reading and zapping</source>
        <translation>飲む、読む、杖を振る</translation>
    </message>
    <message>
        <source>Dropped scales are always uncursed and +0</source>
        <translation>残された鱗は常に呪われていない+0</translation>
    </message>
    <message>
        <source>Dropping a ring down a sink</source>
        <translation>指輪を流し台に落とす</translation>
    </message>
    <message>
        <source>Dropping an item on an altar</source>
        <translation>アイテムを祭壇に置く</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>Dungeon level</source>
        <translation>ダンジョンの階</translation>
    </message>
    <message>
        <source>Dungeon overview</source>
        <translation>ダンジョンの概要</translation>
    </message>
    <message>
        <source>Dungeons of Doom</source>
        <translation>運命の大迷宮</translation>
    </message>
    <message>
        <source>Each chance is that the remedy ends the trouble and that you live through it. What monsters do meanwhile is left out.</source>
        <translation>各確率は、その対処でトラブルが解消し、かつ生き延びる確率です。その間のモンスターの行動は含みません。</translation>
    </message>
    <message>
        <source>Each chance may be higher by up to %1, since Farlook cannot answer for: %2.</source>
        <translation>各確率は最大で%1高い可能性があります。Farlookは次について回答できないためです：%2。</translation>
    </message>
    <message>
        <source>Each figure</source>
        <translation>数値ごと</translation>
    </message>
    <message>
        <source>Each further ray rolls on from the turn that was set</source>
        <translation>光線を重ねるたびに、決まっていたターンから判定を続ける</translation>
    </message>
    <message>
        <source>Each monster is alone, hostile and in its own shape. Weapons and wands make it worse, and so does a group.</source>
        <translation>各モンスターは単独で、敵対的で、本来の姿とします。武器や杖を持っていたり、群れていたりすると、さらに危険です。</translation>
    </message>
    <message>
        <source>Each one of the stack is destroyed one time in three</source>
        <translation>まとまりの1個ごとに3分の1の確率で壊れる</translation>
    </message>
    <message>
        <source>Each point of positive enchantment adds 10 to the base price of armor and weapons.</source>
        <translation>防具と武器は、プラスの強化値1につき基本価格が10上がります。</translation>
    </message>
    <message>
        <source>Each quote fits alone. Are they all for the very same object, and from the shops named?</source>
        <translation>どの値段も単独では合います。すべて同一の品物について、指定の店で示されたものですか？</translation>
    </message>
    <message>
        <source>Each scroll picks one of the pieces that you wear, and never one under a cloak or suit.</source>
        <translation>巻物は1枚ごとに着用中の防具を1つ選びますが、クロークや鎧の下のものは選びません。</translation>
    </message>
    <message>
        <source>Each special level in turn takes a free depth that leaves room for the later ones</source>
        <translation>特殊な階は順に、後の階の余地が残る空いた深さに置かれる</translation>
    </message>
    <message>
        <source>Each step is from ice onto ice and takes one turn. You stop at the first slip.</source>
        <translation>1歩は氷から氷への移動で、1ターンかかります。最初に滑った時点で止まります。</translation>
    </message>
    <message>
        <source>Each table</source>
        <translation>表ごと</translation>
    </message>
    <message>
        <source>Each try costs a point of tameness, unless you are a Knight</source>
        <translation>騎士でなければ、試すたびになつき度が1下がる</translation>
    </message>
    <message>
        <source>Each turn from %1 to %2 is rolled for in order; if none comes up, the ice stays for good</source>
        <translation>%1から%2までの各ターンを順に判定し、どれも当たらなければ氷は永久に残る</translation>
    </message>
    <message>
        <source>Each turn the lock gives %1 times in 100</source>
        <translation>錠は毎ターン100分の%1の確率で開く</translation>
    </message>
    <message>
        <source>Each uncursed thing is cursed one time in four, and blessed as often</source>
        <translation>呪われていない物はそれぞれ4分の1の確率で呪われ、同じ確率で祝福される</translation>
    </message>
    <message>
        <source>Earlier releases</source>
        <translation>以前のリリース</translation>
    </message>
    <message>
        <source>Eating</source>
        <translation>食べる</translation>
    </message>
    <message>
        <source>Eating to the end can choke you. Stopping when the game asks saves you, unless your nutrition is already %1 or more.</source>
        <translation>最後まで食べると窒息するおそれがあります。栄養がすでに%1以上でなければ、ゲームに尋ねられたときにやめれば助かります。</translation>
    </message>
    <message>
        <source>Elbereth</source>
        <translation>Elbereth</translation>
    </message>
    <message>
        <source>Elbereth scares it, unless it is blinded or you are in Gehennom or on the Planes.</source>
        <translation>Elberethを恐れます。ただし、相手が盲目のときや、自分がゲヘナ、精霊界、天上界にいるときは効きません。</translation>
    </message>
    <message>
        <source>Elbereth scares it, unless it is blinded.</source>
        <translation>Elberethを恐れます。ただし、相手が盲目のときは効きません。</translation>
    </message>
    <message>
        <source>Elbereth stops only blows, and only while the word is intact.</source>
        <translation>Elberethが防ぐのは近接攻撃だけで、文字が崩れていない間に限ります。</translation>
    </message>
    <message>
        <source>Elven armor, or a Wizard&apos;s cornuthaum, adds 1</source>
        <translation>エルフの防具や魔法使いのcornuthaumは1を加える</translation>
    </message>
    <message>
        <source>Embedded armor adds nothing to the dragon&apos;s own armor class</source>
        <translation>一体化した防具は、ドラゴン自身のアーマークラスに何も加えない</translation>
    </message>
    <message>
        <source>Enchantment</source>
        <translation>強化値</translation>
    </message>
    <message>
        <source>Enchantment, if it does not show it</source>
        <translation>強化値（表示されていない場合）</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>魔力</translation>
    </message>
    <message>
        <source>Energy beyond your maximum raises it</source>
        <translation>最大値を超えた魔力で最大値が上がる</translation>
    </message>
    <message>
        <source>Energy drained</source>
        <translation>吸い取られる魔力</translation>
    </message>
    <message>
        <source>Energy gained</source>
        <translation>得る魔力</translation>
    </message>
    <message>
        <source>Engrave with it, away from monsters.</source>
        <translation>モンスターから離れて、それで文字を刻んでください。</translation>
    </message>
    <message>
        <source>Engraving with a wand</source>
        <translation>杖で文字を刻む</translation>
    </message>
    <message>
        <source>Engraving with a wand, over writing in the dust</source>
        <translation>ほこりに書いた文字の上に杖で刻む</translation>
    </message>
    <message>
        <source>Erodeproof</source>
        <translation>劣化防止</translation>
    </message>
    <message>
        <source>Even a hit does it no harm.</source>
        <translation>命中しても効果はありません。</translation>
    </message>
    <message>
        <source>Even a poorly armored target may dodge</source>
        <translation>防御の薄い相手でもかわすことがある</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事象</translation>
    </message>
    <message>
        <source>Every attribute rises if your own Luck is 4 or more</source>
        <translation>本来の運が4以上なら、すべての能力値が上がる</translation>
    </message>
    <message>
        <source>Every letter comes out right</source>
        <translation>すべての文字を正しく書ける</translation>
    </message>
    <message>
        <source>Every special level, and what it holds</source>
        <translation>特殊な階の一覧とその内容</translation>
    </message>
    <message>
        <source>Every way of pushing the boulders leaves you shut out.</source>
        <translation>岩をどう押しても先へ進めません。</translation>
    </message>
    <message>
        <source>Everything on this page is also said for %1.</source>
        <translation>このページの内容はすべて%1にも記載されています。</translation>
    </message>
    <message>
        <source>Excalibur does not exist unless you have it, and wishes are declined.</source>
        <translation>Excaliburは所持していなければ存在せず、願いは辞退するものとします。</translation>
    </message>
    <message>
        <source>Excalibur exists already</source>
        <translation>Excaliburがすでに存在する</translation>
    </message>
    <message>
        <source>Excalibur needs a single long sword and experience level 5</source>
        <translation>Excaliburには1本だけのlong swordと経験レベル5が必要</translation>
    </message>
    <message>
        <source>Exhaustion</source>
        <translation>疲労</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>正しい値</translation>
    </message>
    <message>
        <source>Expected tries: %1</source>
        <translation>試行回数の期待値：%1</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>経験値</translation>
    </message>
    <message>
        <source>Experience level</source>
        <translation>経験レベル</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1をエクスポート</translation>
    </message>
    <message>
        <source>Export everything</source>
        <translation>すべてエクスポート</translation>
    </message>
    <message>
        <source>Export language</source>
        <translation>エクスポートの言語</translation>
    </message>
    <message>
        <source>Export with preview…</source>
        <translation>プレビューしてエクスポート…</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>エクスポート：%1</translation>
    </message>
    <message>
        <source>Facing traps, doors and locks</source>
        <translation>罠、扉、錠に挑む</translation>
    </message>
    <message>
        <source>Fake Wizard&apos;s Tower, with portal</source>
        <translation>偽の魔法使いの塔（魔法の入口あり）</translation>
    </message>
    <message>
        <source>Fake Wizard&apos;s Tower, without portal</source>
        <translation>偽の魔法使いの塔（魔法の入口なし）</translation>
    </message>
    <message>
        <source>Farlook already has a game called %1; give the pack another name</source>
        <translation>Farlookには既に %1 というゲームがあります。パックに別の名前を付けてください</translation>
    </message>
    <message>
        <source>Farlook cannot change it without disturbing the wording or markup.</source>
        <translation>Farlookは文面や記法を崩さずにこれを変更できません。</translation>
    </message>
    <message>
        <source>Farlook cannot compare %1 with the %2 of %3, which is %4.</source>
        <translation>Farlookは%1を%3の%2（%4）と比較できません。</translation>
    </message>
    <message>
        <source>Farlook cannot follow a fight with a monster that answers blows, and heals or summons</source>
        <translation>Farlookは、攻撃に反撃し、かつ回復や召喚もする怪物との戦いを計算できません</translation>
    </message>
    <message>
        <source>Farlook cannot follow a skilled caster&apos;s blasts so near you, since %1. From 3 squares away none reaches you</source>
        <translation>Farlook は熟練者の爆発をこれほど近くでは追えません。理由: %1。3マス離れれば爆発は届きません</translation>
    </message>
    <message>
        <source>Farlook cannot follow a whole fight with the %1, since %2.</source>
        <translation>Farlookは %1 との戦闘全体を追えません（%2）。</translation>
    </message>
    <message>
        <source>Farlook cannot follow what comes of that; with it, your chance of a deadly wound is at most %1.</source>
        <translation>Farlookはその先を計算できません。それを含めると、致命傷を負う確率は最大で%1です。</translation>
    </message>
    <message>
        <source>Farlook cannot make this table again: %1</source>
        <translation>Farlookはこの表を再生成できません：%1</translation>
    </message>
    <message>
        <source>Farlook cannot tell which column names the rows.</source>
        <translation>Farlookはどの列が行の名前か判断できません。</translation>
    </message>
    <message>
        <source>Farlook cannot work out all that its attacks do.</source>
        <translation>この相手の攻撃には、Farlookが計算できない効果があります。</translation>
    </message>
    <message>
        <source>Farlook does not follow gold, acid or a container into a fountain</source>
        <translation>Farlookは、金貨、酸、入れ物を泉に浸した結果は計算しません</translation>
    </message>
    <message>
        <source>Farlook does not follow the washing of slippery gloves</source>
        <translation>Farlookは、ぬるぬるした手袋を洗った結果は計算しません</translation>
    </message>
    <message>
        <source>Farlook does not know &apos;%1&apos; for %2</source>
        <translation>Farlookには%2の &apos;%1&apos; がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how many hit points a level is worth in %1</source>
        <translation>Farlookには%1での1レベルあたりの体力がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how monsters are made, or how they fight, in %1</source>
        <translation>Farlookには%1でのモンスターの生成や戦い方がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how much energy a level is worth in %1</source>
        <translation>Farlookには%1での1レベルあたりの魔力がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how much is left of a partly eaten corpse</source>
        <translation>Farlookには食べかけの死体がどれだけ残っているかわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how soon your form&apos;s passive defence would stop its attacks</source>
        <translation>Farlookには、今の姿の受動防御が相手の攻撃をいつ止めるかがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know how to retrieve items from this terrain.</source>
        <translation>Farlookはこの地形からアイテムを回収する方法を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know the %1 test in %2</source>
        <translation>Farlookには%2の %1 テストがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the box %1.</source>
        <translation>Farlookはボックス%1を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know the calendar of %1.</source>
        <translation>Farlookは%1の暦を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know the cures of %1</source>
        <translation>Farlookには%1の治療法がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the damage of the %1</source>
        <translation>Farlookには %1 のダメージがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the difficulty of %1 in %2</source>
        <translation>Farlookには%2での %1 の難度がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the difficulty of the %1</source>
        <translation>Farlookには %1 の難度がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the dungeon of %1</source>
        <translation>Farlookには%1のダンジョンがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the enemies on the Quest of the %1</source>
        <translation>Farlookには %1 のクエストの敵がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the hit points of the %1</source>
        <translation>Farlookには %1 の体力がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the odds of a seduction while you have a ring of adornment, which the demon may take or put on you</source>
        <translation>Farlookには、悪魔が奪ったりはめたりする ring of adornment を持っている場合の誘惑の確率がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the odds of a seduction while you wield that corpse. It may take off your gloves, which turns you to stone</source>
        <translation>Farlookには、その死体を装備している場合の誘惑の確率がわかりません。手袋を脱がされると石化します</translation>
    </message>
    <message>
        <source>Farlook does not know the odds on ice for a hero who fumbles already</source>
        <translation>Farlookには、既に不器用なキャラクターの氷上での確率がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the odds when you may drop the weapon that raises your Constitution; ask with it unwielded</source>
        <translation>Farlookには、耐久力を上げる武器を落とす可能性がある場合の確率がわかりません。装備していない状態で質問してください</translation>
    </message>
    <message>
        <source>Farlook does not know the roles and races of %1</source>
        <translation>Farlookには%1の職業と種族がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the rules of melee in %1</source>
        <translation>Farlookには%1の近接戦闘の規則がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know the table %1 for %2%3</source>
        <translation>Farlookには%2の表 %1 がわかりません%3</translation>
    </message>
    <message>
        <source>Farlook does not know the water of %1; try an official release</source>
        <translation>Farlookには%1の水の規則がわかりません。公式版を試してください</translation>
    </message>
    <message>
        <source>Farlook does not know these questions for both games: %1.</source>
        <translation>次の質問は、Farlookが両方のゲームについては把握していません：%1。</translation>
    </message>
    <message>
        <source>Farlook does not know these tests in %1</source>
        <translation>Farlookには%1でのこれらのテストがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1.</source>
        <translation>Farlookは%1についてこれを把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1. Choose an official release.</source>
        <translation>Farlookは%1についてこれを把握していません。公式リリースを選んでください。</translation>
    </message>
    <message>
        <source>Farlook does not know this for %1; try an official release such as 5.0.0</source>
        <translation>Farlookには%1についてはわかりません。5.0.0 などの公式版を試してください</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 does from inside</source>
        <translation>Farlookには、体内で使った%1の効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know what %1 holds.</source>
        <translation>Farlookは%1の内容を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know what a blow with the %1 does</source>
        <translation>Farlookには %1 での一撃の効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know what a round of the %1 does</source>
        <translation>Farlookには %1 の1ラウンドの効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know what becomes of a rider here; ask as if you had dismounted</source>
        <translation>Farlookには、ここで騎乗者がどうなるかがわかりません。降りたものとして質問してください</translation>
    </message>
    <message>
        <source>Farlook does not know what is behind you. You have no footing, so the throw hurls you back, and a wall or a boulder there may kill you</source>
        <translation>Farlookには背後に何があるかわかりません。足場がないため投げた反動で後ろに飛ばされ、壁や巨岩があれば死ぬことがあります</translation>
    </message>
    <message>
        <source>Farlook does not know what is in it; paste its contents, or ask about each with &apos;layers=1&apos;</source>
        <translation>Farlookには中身がわかりません。中身を貼り付けるか、&apos;layers=1&apos; で一つずつ質問してください</translation>
    </message>
    <message>
        <source>Farlook does not know what that weapon does when thrown inside a monster</source>
        <translation>Farlookには、モンスターの体内でその武器を投げたときの効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know what the %1 does</source>
        <translation>Farlookには %1 の効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know what water does in %1.</source>
        <translation>Farlookは%1での水の作用を把握していません。</translation>
    </message>
    <message>
        <source>Farlook does not know what your form&apos;s attack (%1) on the %2 does, to it or to you</source>
        <translation>Farlookには、今の姿の攻撃（%1）が %2 や自分に及ぼす効果がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know when you last prayed; give the turns since then, as in &apos;turns=1000&apos;, or &apos;after=start&apos; if you never have</source>
        <translation>Farlookには最後に祈った時期がわかりません。&apos;turns=1000&apos; のように経過ターン数を、一度も祈っていなければ &apos;after=start&apos; を指定してください</translation>
    </message>
    <message>
        <source>Farlook does not know where a level teleporter leads in this branch</source>
        <translation>Farlookには、この分岐での別の階への瞬間移動の行き先がわかりません</translation>
    </message>
    <message>
        <source>Farlook does not know whether this position can be solved.</source>
        <translation>この局面が解けるかどうか、Farlookには分かりません。</translation>
    </message>
    <message>
        <source>Farlook does not know which piece the scroll picks in %1; try alone=yes</source>
        <translation>Farlookには%1で巻物がどの防具を選ぶかがわかりません。alone=yes を試してください</translation>
    </message>
    <message>
        <source>Farlook does not know which species the game puts in place of the %1 here</source>
        <translation>Farlookには、ここでゲームが %1 の代わりにどの種を使うかがわかりません</translation>
    </message>
    <message>
        <source>Farlook does not price %1; try an item such as &apos;ruby potion&apos;</source>
        <translation>Farlookは%1の値段を計算しません。&apos;ruby potion&apos; などを試してください</translation>
    </message>
    <message>
        <source>Farlook does not price %1; try an item such as &apos;scroll of identify&apos;</source>
        <translation>Farlookは%1の値段を計算しません。&apos;scroll of identify&apos; などを試してください</translation>
    </message>
    <message>
        <source>Farlook does not rank weapons for a polymorphed hero; ask melee-attack about each</source>
        <translation>Farlookは変化中のキャラクターの武器を順位付けしません。melee-attack で一つずつ質問してください</translation>
    </message>
    <message>
        <source>Farlook does not work out lycanthropy together with polymorphitis, or with polymorph control while you are stunned</source>
        <translation>Farlookは、変化体質を伴う獣化病や、眩暈中の変化制御を伴う獣化病は計算しません</translation>
    </message>
    <message>
        <source>Farlook follows at most %1 pushes</source>
        <translation>Farlookが追える押し戻しは%1回までです</translation>
    </message>
    <message>
        <source>Farlook has no %1 for %2 in this game.</source>
        <translation>Farlookには、このゲームの%2の%1の情報がありません。</translation>
    </message>
    <message>
        <source>Farlook has no odds for what it is, and ranks it by the worst case.</source>
        <translation>正体の確率がわからないため、Farlookは最悪の場合で順位を付けています。</translation>
    </message>
    <message>
        <source>Farlook has not read &apos;%1&apos; in the source of %2</source>
        <translation>Farlookは%2のソースの &apos;%1&apos; を読んでいません</translation>
    </message>
    <message>
        <source>Farlook has nothing to change.</source>
        <translation>Farlookが変更する箇所はありません。</translation>
    </message>
    <message>
        <source>Farlook has only the figures from the tables of %1. The game&apos;s code may add damage or other effects.</source>
        <translation>Farlookにあるのは%1の表の数値だけです。ゲームのコードがダメージや他の効果を加えることがあります。</translation>
    </message>
    <message>
        <source>Farlook has stopped following %1, because the hero was changed here.</source>
        <translation>ここでキャラクターが変更されたため、Farlookは%1の追跡を停止しました。</translation>
    </message>
    <message>
        <source>Farlook has stopped following %1: %2. The hero is kept.</source>
        <translation>Farlookは%1の追跡を停止しました：%2。キャラクターはそのまま残ります。</translation>
    </message>
    <message>
        <source>Farlook knows no item named %1 in %2.</source>
        <translation>Farlookの知る限り、%2に%1というアイテムはありません。</translation>
    </message>
    <message>
        <source>Farlook knows no monster named %1 in %2.</source>
        <translation>Farlookの知る限り、%2に%1というモンスターはいません。</translation>
    </message>
    <message>
        <source>Farlook ran out of budget before it found a solution.</source>
        <translation>解が見つかる前に探索の上限に達しました。</translation>
    </message>
    <message>
        <source>Farlook reads no table that is in HTML or inside a template.</source>
        <translation>FarlookはHTMLの表やテンプレート内の表を読み取りません。</translation>
    </message>
    <message>
        <source>Farlook sees no cure in your pack.</source>
        <translation>持ち物の中に、Farlookに分かる治療手段はありません。</translation>
    </message>
    <message>
        <source>Farlook&apos;s tools</source>
        <translation>Farlookのツール</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>設置物</translation>
    </message>
    <message>
        <source>Fewest charges</source>
        <translation>最小使用回数</translation>
    </message>
    <message>
        <source>Fighting monsters</source>
        <translation>モンスターと戦う</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files written: %1. Start with %2</source>
        <translation>書き出したファイル：%1個。最初に開くファイル：%2</translation>
    </message>
    <message>
        <source>Fill it with boulders</source>
        <translation>岩で埋める</translation>
    </message>
    <message>
        <source>Fill the water and dig</source>
        <translation>水を埋めて掘る</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter a table&apos;s column</source>
        <translation>表の列を絞り込む</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>絞り込み：%1</translation>
    </message>
    <message>
        <source>Find in page</source>
        <translation>ページ内検索</translation>
    </message>
    <message>
        <source>Fire dries up a pool, and no other water</source>
        <translation>火で干上がるのは水たまりだけ</translation>
    </message>
    <message>
        <source>Fire melts ice</source>
        <translation>火は氷を溶かす</translation>
    </message>
    <message>
        <source>Fire melts the ice, and within %1 turns a square thaws by itself with chance %2.</source>
        <translation>氷は火で溶けるほか、各マスは%1ターン以内に確率%2で自然に溶けます。</translation>
    </message>
    <message>
        <source>Fire resistance keeps you alive, and only water walking keeps you up</source>
        <translation>火への耐性があれば死なないが、沈まずに済むのは水上歩行だけ</translation>
    </message>
    <message>
        <source>Fire resistance protects you</source>
        <translation>火への耐性が守ってくれる</translation>
    </message>
    <message>
        <source>First property</source>
        <translation>第1の特性</translation>
    </message>
    <message>
        <source>Fixable</source>
        <translation>修正可能</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Floor of Sokoban or Vlad&apos;s Tower</source>
        <translation>倉庫番またはヴラドの塔の階</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛行する</translation>
    </message>
    <message>
        <source>Flying chains</source>
        <translation>飛び散る鎖</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Follow a tmux pane</source>
        <translation>tmuxのペインを追跡</translation>
    </message>
    <message>
        <source>Follow a ttyrec…</source>
        <translation>ttyrecを追跡…</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>ゲームを追跡</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>%1を追跡中</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>Food is whole, and an iron ball that you are chained to is on the ground unless it is in your pack.</source>
        <translation>食料は食べかけではなく、つながれた鉄球は持ち物になければ地面にあるものとします。</translation>
    </message>
    <message>
        <source>Food poisoning kills 10 to 19 turns after the meal.</source>
        <translation>食中毒は食後10～19ターンで死に至ります。</translation>
    </message>
    <message>
        <source>Food that is old or cursed may be rotten, and knock you out.</source>
        <translation>古い食料や呪われた食料は腐っていて、気絶することがあります。</translation>
    </message>
    <message>
        <source>Food to throw, or a scroll of taming to read</source>
        <translation>投げる食べ物、または読むscroll of taming</translation>
    </message>
    <message>
        <source>For a restored game: Luck just before saving, without a luckstone&apos;s bonus</source>
        <translation>再開したゲームの場合：luckstoneのボーナスを除いたセーブ直前の運</translation>
    </message>
    <message>
        <source>For a restored game: when the sitting that ended in the save had begun</source>
        <translation>再開したゲームの場合：セーブで終えたプレイを始めた日時</translation>
    </message>
    <message>
        <source>For a wiki</source>
        <translation>Wiki向け</translation>
    </message>
    <message>
        <source>For certain, %1.</source>
        <translation>確実に「%1」となります。</translation>
    </message>
    <message>
        <source>For certain, %1: %2.</source>
        <translation>確実に「%1」となります：%2。</translation>
    </message>
    <message>
        <source>For certain, %1; at worst, %2: %3.</source>
        <translation>確実に「%1」となります。最悪は「%2」で%3。</translation>
    </message>
    <message>
        <source>For experience level %1, %2 hit points and armor class %3.</source>
        <translation>経験レベル%1、体力%2、アーマークラス%3の場合です。</translation>
    </message>
    <message>
        <source>For more, ask melee-attack and monster-attack</source>
        <translation>詳しくは melee-attack と monster-attack で質問してください</translation>
    </message>
    <message>
        <source>For more, ask melee-attack, monster-attack and monster-spell</source>
        <translation>詳しくは melee-attack、monster-attack、monster-spell で質問してください</translation>
    </message>
    <message>
        <source>For the chance of death, give own-hp: the hit points that you had before you took this form.</source>
        <translation>死ぬ確率を求めるには、own-hp（この姿になる前の体力）を指定してください。</translation>
    </message>
    <message>
        <source>For variants in which scales are a cloak that melds onto a suit</source>
        <translation>鱗がクローク扱いで、鎧と融合するバリアント用</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Fort Ludios</source>
        <translation>ローディオス砦</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>記載の値</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>%1での検索結果：%2</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>発見済み</translation>
    </message>
    <message>
        <source>Free land squares next to it</source>
        <translation>隣接する空いた陸地のマス数</translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation>凍らせる</translation>
    </message>
    <message>
        <source>Freeze the water and dig</source>
        <translation>水を凍らせて掘る</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>出現頻度</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>金曜日</translation>
    </message>
    <message>
        <source>Friday the 13th</source>
        <translation>13日の金曜日</translation>
    </message>
    <message>
        <source>Friday the 13th takes 1 from Luck</source>
        <translation>13日の金曜日で運が1下がる</translation>
    </message>
    <message>
        <source>Friday the 13th: Luck is lower.</source>
        <translation>13日の金曜日：運が下がります。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>From further off it breathes: ask hit-by-ray.</source>
        <translation>離れているとブレスを吐いてきます。hit-by-rayで調べてください。</translation>
    </message>
    <message>
        <source>Fruit falls</source>
        <translation>果物が落ちる</translation>
    </message>
    <message>
        <source>Fruits short of eight</source>
        <translation>8個に足りない果物の数</translation>
    </message>
    <message>
        <source>Full moon</source>
        <translation>満月</translation>
    </message>
    <message>
        <source>Full moon: Luck is higher, were-creatures change sooner, and dogs are hard to tame with food at night.</source>
        <translation>満月：運が上がり、獣人は変身しやすくなり、夜は犬を餌で手なずけにくくなります。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Further branches: %1</source>
        <translation>その他の分岐：%1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Gehennom</source>
        <translation>ゲヘナ</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Gender</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Genocidable</source>
        <translation>虐殺可能</translation>
    </message>
    <message>
        <source>Genocided species</source>
        <translation>虐殺済みの種</translation>
    </message>
    <message>
        <source>Ghosts or djinn made so far</source>
        <translation>生成済みの幽霊またはジンの数</translation>
    </message>
    <message>
        <source>Gifts so far</source>
        <translation>これまでの下賜の数</translation>
    </message>
    <message>
        <source>Give a time</source>
        <translation>時刻を指定</translation>
    </message>
    <message>
        <source>Give an appearance, and a price that fits it.</source>
        <translation>外見と、それに合う値段を指定してください。</translation>
    </message>
    <message>
        <source>Glass brings no Luck, and is refused if you know or have named it</source>
        <translation>ガラスでは運は上がらず、識別済みか名前を付けてあると拒まれる</translation>
    </message>
    <message>
        <source>Gnomish Mines</source>
        <translation>ノームの鉱山</translation>
    </message>
    <message>
        <source>Gnomish Mines, filler</source>
        <translation>ノームの鉱山・通常階</translation>
    </message>
    <message>
        <source>Go through it</source>
        <translation>中を通る</translation>
    </message>
    <message>
        <source>God&apos;s anger</source>
        <translation>神の怒り</translation>
    </message>
    <message>
        <source>Going deeper</source>
        <translation>深く潜る</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>所持金</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良い効果</translation>
    </message>
    <message>
        <source>Grease %1</source>
        <translation>%1に脂を塗る</translation>
    </message>
    <message>
        <source>Grease or oil, for a board</source>
        <translation>きしむ板に使う脂または油</translation>
    </message>
    <message>
        <source>Greased</source>
        <translation>脂が塗ってある</translation>
    </message>
    <message>
        <source>Greatest chance</source>
        <translation>最大の確率</translation>
    </message>
    <message>
        <source>HP %1/%2</source>
        <translation>体力 %1/%2</translation>
    </message>
    <message>
        <source>Hallucinating</source>
        <translation>幻覚</translation>
    </message>
    <message>
        <source>Hallucination foils the gaze</source>
        <translation>幻覚でにらみが効かない</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>被害</translation>
    </message>
    <message>
        <source>Harm may also reach your own body, and kill you.</source>
        <translation>ダメージが本来の体にも及び、死ぬことがあります。</translation>
    </message>
    <message>
        <source>Harm to your armor, and the hit point that strain may cost, are left out.</source>
        <translation>防具への被害と、過労で失うことのある体力1は含みません。</translation>
    </message>
    <message>
        <source>Has ice made by a cold ray thawed by itself after so many turns?</source>
        <translation>冷気の光線でできた氷は、このターン数で自然に溶けている？</translation>
    </message>
    <message>
        <source>Have a shop price it, which risks nothing.</source>
        <translation>店で値段を調べてください。危険はありません。</translation>
    </message>
    <message>
        <source>Having killed the quest leader counts for %1</source>
        <translation>クエストリーダーを殺した分は%1</translation>
    </message>
    <message>
        <source>Here is one round each way.</source>
        <translation>双方の1ラウンドずつを示します。</translation>
    </message>
    <message>
        <source>Highest price asked</source>
        <translation>言い値の最高額</translation>
    </message>
    <message>
        <source>Highest price offered</source>
        <translation>提示額の最高額</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Hit points gained</source>
        <translation>増える体力</translation>
    </message>
    <message>
        <source>Hit points healed</source>
        <translation>回復する体力</translation>
    </message>
    <message>
        <source>Hit points lost: %1 to %2.</source>
        <translation>失う体力：%1～%2。</translation>
    </message>
    <message>
        <source>Hit points lost: %1.</source>
        <translation>失う体力：%1。</translation>
    </message>
    <message>
        <source>Hit points of your own body</source>
        <translation>本来の体の体力</translation>
    </message>
    <message>
        <source>Hit points that go with the level</source>
        <translation>レベルとともに失う体力</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hits that will confuse</source>
        <translation>混乱させる攻撃の回数</translation>
    </message>
    <message>
        <source>Holes that you must fill: %1. Boulders that could still reach one: at most %2.</source>
        <translation>埋める必要のある穴：%1。まだ穴まで運べる岩：最大%2。</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>祝日</translation>
    </message>
    <message>
        <source>Holidays in those days, on your clock (%1)</source>
        <translation>この期間の祝日（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Hostile, awake, unafraid and in view next to you throughout</source>
        <translation>敵対的で、起きていて、怯えておらず、見える状態でずっと隣にいる</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How deep each branch and level lies</source>
        <translation>各分岐と各階の深さ</translation>
    </message>
    <message>
        <source>How deep is this level or entrance, given what I have found so far?</source>
        <translation>これまでの発見からすると、この階や入口はどの深さにある？</translation>
    </message>
    <message>
        <source>How eroded it is</source>
        <translation>劣化の程度</translation>
    </message>
    <message>
        <source>How far it has decayed</source>
        <translation>腐敗の進み具合</translation>
    </message>
    <message>
        <source>How firmly it holds you</source>
        <translation>拘束の強さ</translation>
    </message>
    <message>
        <source>How it ends, counting that it heals</source>
        <translation>相手の回復を含めた結末</translation>
    </message>
    <message>
        <source>How long it holds you</source>
        <translation>拘束の長さ</translation>
    </message>
    <message>
        <source>How long will this lock take to pick or force, and what can go wrong?</source>
        <translation>この錠を外す、またはこじ開けるのにどれだけかかる？ どんな危険がある？</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>どれだけかかる？</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数</translation>
    </message>
    <message>
        <source>How many come</source>
        <translation>来る数</translation>
    </message>
    <message>
        <source>How many dragons come if I name one to a cursed scroll of genocide?</source>
        <translation>呪われたscroll of genocideでドラゴンを指定すると何体来る？</translation>
    </message>
    <message>
        <source>How many hit points and how much energy will my next level bring?</source>
        <translation>次のレベルで体力と魔力はどれだけ増える？</translation>
    </message>
    <message>
        <source>How many levels you fall</source>
        <translation>落ちる階数</translation>
    </message>
    <message>
        <source>How many more</source>
        <translation>追加の数</translation>
    </message>
    <message>
        <source>How many of exactly that species this game has made</source>
        <translation>このゲームでその種が生成された数</translation>
    </message>
    <message>
        <source>How many of the stack mix</source>
        <translation>混ざる個数</translation>
    </message>
    <message>
        <source>How many stacks it strikes</source>
        <translation>被害を受ける品数</translation>
    </message>
    <message>
        <source>How many things it tries</source>
        <translation>試みる数</translation>
    </message>
    <message>
        <source>How many things this use fixes</source>
        <translation>今回の使用で治る数</translation>
    </message>
    <message>
        <source>How many tries?</source>
        <translation>何回かかる？</translation>
    </message>
    <message>
        <source>How many you get</source>
        <translation>手に入る個数</translation>
    </message>
    <message>
        <source>How much Luck do I get for throwing this gem to a unicorn?</source>
        <translation>この宝石をユニコーンに投げると運はどれだけ上がる？</translation>
    </message>
    <message>
        <source>How much damage does one plain hit do at this hour?</source>
        <translation>この時刻の通常攻撃1回のダメージは？</translation>
    </message>
    <message>
        <source>How much of the armor class counts</source>
        <translation>有効になるアーマークラス</translation>
    </message>
    <message>
        <source>How often it strikes</source>
        <translation>攻撃の回数</translation>
    </message>
    <message>
        <source>How the fight ends</source>
        <translation>戦いの結末</translation>
    </message>
    <message>
        <source>How tough will this monster be here, and will it be peaceful?</source>
        <translation>このモンスターはここではどれほど強い？ 友好的になる？</translation>
    </message>
    <message>
        <source>How your tries end</source>
        <translation>試行の結末</translation>
    </message>
    <message>
        <source>Humans, demons and covetous monsters cannot be tamed</source>
        <translation>人間、悪魔、宝物を狙うモンスターは手なずけられない</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹度</translation>
    </message>
    <message>
        <source>I am in trouble</source>
        <translation>ピンチになった</translation>
    </message>
    <message>
        <source>I climb these stairs in Gehennom with the Amulet: will I be pushed back?</source>
        <translation>ゲヘナで魔除けを持ってこの階段を上ると、押し戻される？</translation>
    </message>
    <message>
        <source>I found one of these: is it cursed, enchanted, charged?</source>
        <translation>これを見つけた。呪い、強化値、使用回数は？</translation>
    </message>
    <message>
        <source>I have never prayed</source>
        <translation>祈ったことはない</translation>
    </message>
    <message>
        <source>I prayed</source>
        <translation>祈った</translation>
    </message>
    <message>
        <source>I wished</source>
        <translation>願いを使った</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Ice never thaws by itself in this game</source>
        <translation>このゲームでは氷は自然には溶けない</translation>
    </message>
    <message>
        <source>Identified</source>
        <translation>識別済み</translation>
    </message>
    <message>
        <source>Identify it. Trying it cannot kill you, but does lasting harm %1 of the time.</source>
        <translation>識別してください。試しても死にませんが、%1の確率で永続的な害があります。</translation>
    </message>
    <message>
        <source>Identify it. Trying it kills you %1 of the time, and does lasting harm %2.</source>
        <translation>識別してください。試すと%1の確率で死に、%2の確率で永続的な害があります。</translation>
    </message>
    <message>
        <source>Identify it: Farlook cannot work out all the risks of trying it.</source>
        <translation>識別してください。Farlookは試した場合の危険をすべては計算できません。</translation>
    </message>
    <message>
        <source>Identify it: engraving has told all that it can.</source>
        <translation>識別してください。文字を刻んで分かることはもうありません。</translation>
    </message>
    <message>
        <source>Identifying by test</source>
        <translation>テストで識別する</translation>
    </message>
    <message>
        <source>If I attack this monster once, will I hit it, kill it, or be sorry?</source>
        <translation>このモンスターを1回攻撃すると、当たる？ 倒せる？ 痛い目に遭う？</translation>
    </message>
    <message>
        <source>If I fall in</source>
        <translation>水に落ちたら</translation>
    </message>
    <message>
        <source>If a wall sends the ray back, it can kill you.</source>
        <translation>光線が壁で跳ね返ると、死ぬおそれがあります。</translation>
    </message>
    <message>
        <source>If a wall sends the ray back, it can put you to sleep.</source>
        <translation>光線が壁で跳ね返ると、眠らされるおそれがあります。</translation>
    </message>
    <message>
        <source>If it does not open at once, it takes a second move, which you have only from &quot;You are slowing down&quot;, and which any attack on you prevents.</source>
        <translation>すぐに開かなければもう1手かかります。その余裕があるのは &quot;You are slowing down&quot; の時点だけで、攻撃を受けると中断されます。</translation>
    </message>
    <message>
        <source>If it has never been recharged, it cannot explode. Charges afterwards: %1.</source>
        <translation>一度も充填されていなければ爆発しません。充填後の使用回数：%1。</translation>
    </message>
    <message>
        <source>If it is cursed, it may not work as it should.</source>
        <translation>呪われていると正しく働かないことがあります。</translation>
    </message>
    <message>
        <source>If it is cursed, you cannot take it off again.</source>
        <translation>呪われていると外せなくなります。</translation>
    </message>
    <message>
        <source>If it lands in water, it pulls you in.</source>
        <translation>鉄球が水に落ちると引きずり込まれます。</translation>
    </message>
    <message>
        <source>If left out, as your inventory shows</source>
        <translation>省略すると持ち物のとおり</translation>
    </message>
    <message>
        <source>If left out, they are rolled as for a new one</source>
        <translation>省略すると、新規生成時と同じようにダイスで決まる</translation>
    </message>
    <message>
        <source>If left out, your own if it is known, or else basic</source>
        <translation>省略すると、分かっていれば自分の値、でなければ入門者</translation>
    </message>
    <message>
        <source>If you are Weak, you have more than the 10 nutrition that casting needs.</source>
        <translation>Weakの場合でも、詠唱に必要な栄養10より多く残っているものとします。</translation>
    </message>
    <message>
        <source>If you are asked for a level, you name the one below.</source>
        <translation>行き先の階を聞かれたら、1つ下の階を指定します。</translation>
    </message>
    <message>
        <source>If you are in Gehennom, Elbereth scares nothing.</source>
        <translation>ゲヘナにいる場合、Elberethを恐れるものはいません。</translation>
    </message>
    <message>
        <source>If you are polymorphed: those that you had just before</source>
        <translation>変化中の場合、変化する直前の値</translation>
    </message>
    <message>
        <source>If you did this %1, it may also be: %2.</source>
        <translation>%1行った場合は、次の可能性もあります：%2。</translation>
    </message>
    <message>
        <source>If you do not get out within a few turns, you die.</source>
        <translation>数ターン以内に抜け出さないと死にます。</translation>
    </message>
    <message>
        <source>If you drink it</source>
        <translation>飲んだ場合</translation>
    </message>
    <message>
        <source>If you eat its fresh corpse: %1.</source>
        <translation>新鮮な死体を食べた場合：%1。</translation>
    </message>
    <message>
        <source>If you eat the %1 corpse</source>
        <translation>%1の死体を食べた場合</translation>
    </message>
    <message>
        <source>If you eat these corpses</source>
        <translation>これらの死体を食べた場合</translation>
    </message>
    <message>
        <source>If you go under, the chance that something is harmed is %1. Stacks harmed on average: %2.</source>
        <translation>水に沈んだ場合、何かが被害を受ける確率は%1です。被害を受ける品数の平均：%2。</translation>
    </message>
    <message>
        <source>If you go under, water harms nothing that is listed.</source>
        <translation>水に沈んでも、記載のアイテムに被害はありません。</translation>
    </message>
    <message>
        <source>If you put it on</source>
        <translation>身につけた場合</translation>
    </message>
    <message>
        <source>If you reach the wrong way, which costs no time and no tameness, you try again.</source>
        <translation>方向を間違えても時間も従順度も減らないので、その場合はやり直すものとします。</translation>
    </message>
    <message>
        <source>If you read it</source>
        <translation>読んだ場合</translation>
    </message>
    <message>
        <source>If your life is saved, nearly all that you have of paper, cloth, leather or wood is gone.</source>
        <translation>命が助かっても、紙、布、革、木でできた持ち物はほぼすべて失われます。</translation>
    </message>
    <message>
        <source>Illness kills 20 to %1 turns after it began. Each further infection cuts what is left to a third.</source>
        <translation>病気は発症から20～%1ターンで死に至ります。さらに感染するたびに残りが3分の1になります。</translation>
    </message>
    <message>
        <source>Improving your gear</source>
        <translation>装備を強化する</translation>
    </message>
    <message>
        <source>In Juiblex&apos;s swamp, moat counts as pool</source>
        <translation>Juiblexの沼では、堀は水たまりとして扱われる</translation>
    </message>
    <message>
        <source>In a kraken&apos;s grip you cannot reach the floor.</source>
        <translation>クラーケンにつかまれていると床に手が届きません。</translation>
    </message>
    <message>
        <source>In a town</source>
        <translation>町の中</translation>
    </message>
    <message>
        <source>In any other form the armor is worn again</source>
        <translation>他の姿では防具を再び着た状態になる</translation>
    </message>
    <message>
        <source>In figures, %1.</source>
        <translation>数値では、%1。</translation>
    </message>
    <message>
        <source>In that case, %1.</source>
        <translation>その場合は「%1」。</translation>
    </message>
    <message>
        <source>In the air, you pass over it</source>
        <translation>空中にいれば上を通り過ぎる</translation>
    </message>
    <message>
        <source>In the midnight hour the undead roll their damage dice twice</source>
        <translation>真夜中の時間帯には、アンデッドはダメージダイスを2回振る</translation>
    </message>
    <message>
        <source>In the spell&apos;s school; restricted counts as unskilled</source>
        <translation>呪文の系統のスキル。「制限」は「初心者」として扱います</translation>
    </message>
    <message>
        <source>In this game it is made of something that your form can eat.</source>
        <translation>このゲームでは今の姿で食べられる材質でできているものとします。</translation>
    </message>
    <message>
        <source>In this game the wand asks for no direction, and so holds more</source>
        <translation>このゲームでは杖が方向を尋ねないため、より多く充填できる</translation>
    </message>
    <message>
        <source>In this game, by any means, whether or not you have seen them; at least those that you have</source>
        <translation>このゲームでの数。手段や、見たかどうかは問わない。少なくとも所持している分</translation>
    </message>
    <message>
        <source>In this game, by any means; those in your pack always count</source>
        <translation>このゲームでの数。手段は問わない。持ち物にある分は必ず数える</translation>
    </message>
    <message>
        <source>In this much trouble the prayer timeout must be %1 or less</source>
        <translation>この程度のトラブルでは、祈りのタイムアウトが%1以下である必要がある</translation>
    </message>
    <message>
        <source>In those days, on your clock (%1)</source>
        <translation>この期間の出来事（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Include the lesser threats</source>
        <translation>危険度の低いものも含める</translation>
    </message>
    <message>
        <source>Include weapons that I do not have</source>
        <translation>持っていない武器も含める</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>インク</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>知力</translation>
    </message>
    <message>
        <source>Intelligence lost</source>
        <translation>失う知力</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>浸す先</translation>
    </message>
    <message>
        <source>Intrinsics</source>
        <translation>内在能力</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Iron balls</source>
        <translation>鉄球</translation>
    </message>
    <message>
        <source>Iron chains</source>
        <translation>鉄の鎖</translation>
    </message>
    <message>
        <source>Is it safe to pray now?</source>
        <translation>今祈っても安全？</translation>
    </message>
    <message>
        <source>Is the price for a stack? It fits a count of %1.</source>
        <translation>複数個まとめての値段ではありませんか？ %1個なら合います。</translation>
    </message>
    <message>
        <source>Is the shopkeeper angry? It fits if that answer changes.</source>
        <translation>店主は怒っていますか？ この答えを変えると合います。</translation>
    </message>
    <message>
        <source>Is this corpse safe, and what might it give me?</source>
        <translation>この死体は食べても安全？ 何が得られる？</translation>
    </message>
    <message>
        <source>Is your Charisma right? It fits Charisma %1.</source>
        <translation>魅力は正しいですか？ 魅力%1なら合います。</translation>
    </message>
    <message>
        <source>It already holds you</source>
        <translation>すでに巻きつかれている</translation>
    </message>
    <message>
        <source>It appears during play, and not as a shopkeeper, temple priest, pet or summoned minion.</source>
        <translation>プレイ中に出現するもので、店主、寺院の僧侶、ペット、召喚された使いではありません。</translation>
    </message>
    <message>
        <source>It appears on dry, empty floor. What a level&apos;s plan or a special room asks for is made in other ways.</source>
        <translation>乾いた何もない床に出現します。階の設計や特殊な部屋が指定するものは別の方法で生成されます。</translation>
    </message>
    <message>
        <source>It asks, and you keep on your %1</source>
        <translation>尋ねられるが、%1を脱がない</translation>
    </message>
    <message>
        <source>It attacks your steed instead</source>
        <translation>代わりに乗騎を攻撃する</translation>
    </message>
    <message>
        <source>It beheads you</source>
        <translation>首をはねられる</translation>
    </message>
    <message>
        <source>It blinds you</source>
        <translation>盲目になる</translation>
    </message>
    <message>
        <source>It burns you and your things.</source>
        <translation>自分も持ち物も焼かれます。</translation>
    </message>
    <message>
        <source>It can drown you only while it is in or over water.</source>
        <translation>溺れさせられるのは、相手が水中か水上にいるときだけです。</translation>
    </message>
    <message>
        <source>It can kill you if your hit points are %1 or fewer.</source>
        <translation>体力が%1以下なら死ぬおそれがあります。</translation>
    </message>
    <message>
        <source>It can move again</source>
        <translation>相手がまた動けるようになる</translation>
    </message>
    <message>
        <source>It cannot explode this time. Charges afterwards: %1.</source>
        <translation>今回は爆発しません。充填後の使用回数：%1。</translation>
    </message>
    <message>
        <source>It cannot hold your form</source>
        <translation>今の姿は拘束されない</translation>
    </message>
    <message>
        <source>It cannot live in what lies below</source>
        <translation>下の地形では生きられない</translation>
    </message>
    <message>
        <source>It cannot send you out of the tower</source>
        <translation>塔の外へは飛ばされない</translation>
    </message>
    <message>
        <source>It changes shape</source>
        <translation>相手が姿を変える</translation>
    </message>
    <message>
        <source>It comes back</source>
        <translation>戻ってくる</translation>
    </message>
    <message>
        <source>It confuses you</source>
        <translation>混乱する</translation>
    </message>
    <message>
        <source>It costs you no hit points.</source>
        <translation>体力は減りません。</translation>
    </message>
    <message>
        <source>It covers you</source>
        <translation>体を覆われる</translation>
    </message>
    <message>
        <source>It crosses one square at most, to a random shore, and your chance of drowning is %1.</source>
        <translation>渡れるのは最大1マスで、上がる岸はランダムです。溺れる確率は%1です。</translation>
    </message>
    <message>
        <source>It cuts you in half</source>
        <translation>真っ二つにされる</translation>
    </message>
    <message>
        <source>It died as your pet</source>
        <translation>ペットとして死んだ</translation>
    </message>
    <message>
        <source>It dodges</source>
        <translation>相手がかわす</translation>
    </message>
    <message>
        <source>It does not eat that</source>
        <translation>それは食べない</translation>
    </message>
    <message>
        <source>It does not fight; a round of attacks gives it a further chance to change.</source>
        <translation>戦闘はしないものとします。攻撃するたびに、姿を変える機会が増えます。</translation>
    </message>
    <message>
        <source>It does nothing to you in a round of its own.</source>
        <translation>相手のラウンドでは何もされません。</translation>
    </message>
    <message>
        <source>It drains a level</source>
        <translation>レベルを1吸い取る</translation>
    </message>
    <message>
        <source>It drowns you</source>
        <translation>溺れさせられる</translation>
    </message>
    <message>
        <source>It enjoys it more than you do</source>
        <translation>相手のほうが楽しむ</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>爆発する</translation>
    </message>
    <message>
        <source>It fits you, you first take off what is in its place, and you take it off again if it does harm and is not cursed.</source>
        <translation>体に合い、同じ部位の装備は先に外し、害があって呪われていなければ再び外すものとします。</translation>
    </message>
    <message>
        <source>It flies through the shade</source>
        <translation>shadeをすり抜ける</translation>
    </message>
    <message>
        <source>It freezes you</source>
        <translation>動けなくされる</translation>
    </message>
    <message>
        <source>It fumbles</source>
        <translation>相手がしくじる</translation>
    </message>
    <message>
        <source>It gains nothing.</source>
        <translation>何も増えません。</translation>
    </message>
    <message>
        <source>It gains nothing: a magic marker takes one recharging and no more.</source>
        <translation>何も増えません。magic markerは1回しか充填できません。</translation>
    </message>
    <message>
        <source>It gets no roll to resist</source>
        <translation>抵抗判定はない</translation>
    </message>
    <message>
        <source>It gets something</source>
        <translation>何かが付く</translation>
    </message>
    <message>
        <source>It gives before you stop</source>
        <translation>やめる前に開く</translation>
    </message>
    <message>
        <source>It gives to this try</source>
        <translation>今回の試行で開く</translation>
    </message>
    <message>
        <source>It gives up and vanishes</source>
        <translation>あきらめて消える</translation>
    </message>
    <message>
        <source>It goes in once: each new try is a new risk.</source>
        <translation>入れるのは1回です。試すたびに改めて危険があります。</translation>
    </message>
    <message>
        <source>It goes out, and loses up to 150 turns of light.</source>
        <translation>明かりが消え、点灯ターン数が最大150減ります。</translation>
    </message>
    <message>
        <source>It grabs you</source>
        <translation>つかまれる</translation>
    </message>
    <message>
        <source>It hangs on your skill in attack spells.</source>
        <translation>攻撃呪文のスキルによって変わります。</translation>
    </message>
    <message>
        <source>It happens to be erodeproof</source>
        <translation>たまたま劣化防止になっている</translation>
    </message>
    <message>
        <source>It happens to be greased</source>
        <translation>たまたま脂が塗られている</translation>
    </message>
    <message>
        <source>It has a charge left.</source>
        <translation>使用回数が残っているものとします。</translation>
    </message>
    <message>
        <source>It has a charge left. If it explodes, it is as full as such a wand can be.</source>
        <translation>使用回数が残っているものとします。爆発する場合は、その杖の上限まで残っているものとします。</translation>
    </message>
    <message>
        <source>It has at least %1 charges.</source>
        <translation>使用回数は少なくとも%1あります。</translation>
    </message>
    <message>
        <source>It has fired before</source>
        <translation>以前に作動したことがある</translation>
    </message>
    <message>
        <source>It has given its bees</source>
        <translation>蜂はもう出た</translation>
    </message>
    <message>
        <source>It has given its fruit</source>
        <translation>果物はもう落ちた</translation>
    </message>
    <message>
        <source>It has hold of you</source>
        <translation>すでにつかまれている</translation>
    </message>
    <message>
        <source>It has never used such an item</source>
        <translation>その種のアイテムをまだ使ったことがない</translation>
    </message>
    <message>
        <source>It has no attack of its own that hurts you.</source>
        <translation>こちらに害を与える固有の攻撃はありません。</translation>
    </message>
    <message>
        <source>It has no charges.</source>
        <translation>使用回数が残っていません。</translation>
    </message>
    <message>
        <source>It has no resistance to %1.</source>
        <translation>%1への耐性はありません。</translation>
    </message>
    <message>
        <source>It has not been cancelled.</source>
        <translation>無力化されていないものとします。</translation>
    </message>
    <message>
        <source>It has several causes. The commonest is first.</source>
        <translation>原因は複数あります。最も多いものが先頭です。</translation>
    </message>
    <message>
        <source>It has the patience to pull that off</source>
        <translation>それを脱がせるまで粘る</translation>
    </message>
    <message>
        <source>It heals %1 on average.</source>
        <translation>平均で%1回復します。</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>命中する</translation>
    </message>
    <message>
        <source>It hits you</source>
        <translation>自分に命中する</translation>
    </message>
    <message>
        <source>It hits your arm</source>
        <translation>腕に当たる</translation>
    </message>
    <message>
        <source>It howls</source>
        <translation>遠吠えする</translation>
    </message>
    <message>
        <source>It hurts you this turn</source>
        <translation>このターンに傷を負う</translation>
    </message>
    <message>
        <source>It ignores Elbereth.</source>
        <translation>Elberethを無視します。</translation>
    </message>
    <message>
        <source>It ignores you if it was invoked too recently.</source>
        <translation>前回の発動から間がないと無視されます。</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>相手の状態</translation>
    </message>
    <message>
        <source>It is a %1 or a %2.</source>
        <translation>%1か%2です。</translation>
    </message>
    <message>
        <source>It is a %1.</source>
        <translation>%1です。</translation>
    </message>
    <message>
        <source>It is a new one</source>
        <translation>新しく生成されたもの</translation>
    </message>
    <message>
        <source>It is a random floor item of a new level, or the first item made for a container.</source>
        <translation>新しい階の床にランダムに置かれるアイテム、または容器の中に最初に生成されるアイテムとします。</translation>
    </message>
    <message>
        <source>It is a renegade</source>
        <translation>背教者である</translation>
    </message>
    <message>
        <source>It is an artifact</source>
        <translation>アーティファクトである</translation>
    </message>
    <message>
        <source>It is an ordinary game after its first turn, and you are not on the Quest.</source>
        <translation>通常のゲームの2ターン目以降で、クエストにはいないものとします。</translation>
    </message>
    <message>
        <source>It is as likely to be male as female. If you know, give its sex.</source>
        <translation>相手が男性か女性かは半々です。わかっていれば性別を指定してください。</translation>
    </message>
    <message>
        <source>It is asleep</source>
        <translation>眠っている</translation>
    </message>
    <message>
        <source>It is at depth %1.</source>
        <translation>地下%1階にあります。</translation>
    </message>
    <message>
        <source>It is badly made, and cursed</source>
        <translation>粗悪品で、呪われている</translation>
    </message>
    <message>
        <source>It is beyond your range of %1</source>
        <translation>射程%1の外にいる</translation>
    </message>
    <message>
        <source>It is blessed</source>
        <translation>祝福されている</translation>
    </message>
    <message>
        <source>It is blessed or cursed</source>
        <translation>祝福されているか呪われている</translation>
    </message>
    <message>
        <source>It is blessed or cursed; the color means nothing.</source>
        <translation>祝福か呪いのどちらかです。色に意味はありません。</translation>
    </message>
    <message>
        <source>It is blessed.</source>
        <translation>祝福されています。</translation>
    </message>
    <message>
        <source>It is cancelled</source>
        <translation>無力化されている</translation>
    </message>
    <message>
        <source>It is cursed</source>
        <translation>呪われている</translation>
    </message>
    <message>
        <source>It is cursed.</source>
        <translation>呪われています。</translation>
    </message>
    <message>
        <source>It is disenchanted</source>
        <translation>強化値を奪われる</translation>
    </message>
    <message>
        <source>It is eroded</source>
        <translation>劣化している</translation>
    </message>
    <message>
        <source>It is greased</source>
        <translation>脂が塗られている</translation>
    </message>
    <message>
        <source>It is harmless only with no charges left</source>
        <translation>無害なのは使用回数が0のときだけ</translation>
    </message>
    <message>
        <source>It is hostile</source>
        <translation>敵対している</translation>
    </message>
    <message>
        <source>It is hostile though of your alignment</source>
        <translation>同じ属性でも敵対的である</translation>
    </message>
    <message>
        <source>It is hurt</source>
        <translation>傷ついている</translation>
    </message>
    <message>
        <source>It is immune</source>
        <translation>効果を受けない</translation>
    </message>
    <message>
        <source>It is in animal shape; in human shape it only becomes peaceful.</source>
        <translation>獣の姿であるものとします。人の姿では友好的になるだけです。</translation>
    </message>
    <message>
        <source>It is in the %1: taking it out costs a move.</source>
        <translation>%1の中にあり、取り出すのに1手かかります。</translation>
    </message>
    <message>
        <source>It is in the water.</source>
        <translation>相手は水中にいます。</translation>
    </message>
    <message>
        <source>It is in trouble, hungry, or has a tameness below 5</source>
        <translation>困っているか、空腹か、なつき度が5未満</translation>
    </message>
    <message>
        <source>It is in your hand already. Unless it is among what you carry, its blast is left out.</source>
        <translation>すでに手に持っているものとします。持ち物に入っていなければ、その衝撃は含みません。</translation>
    </message>
    <message>
        <source>It is known for %1.</source>
        <translation>%1については情報があります。</translation>
    </message>
    <message>
        <source>It is known in %1.</source>
        <translation>%1には存在します。</translation>
    </message>
    <message>
        <source>It is locked</source>
        <translation>鍵がかかっている</translation>
    </message>
    <message>
        <source>It is made cursed</source>
        <translation>呪われた状態で生成される</translation>
    </message>
    <message>
        <source>It is more than you lack</source>
        <translation>不足分を上回る</translation>
    </message>
    <message>
        <source>It is neither night nor new moon, since no date was given.</source>
        <translation>日付の指定がないため、夜でも新月でもないものとします。</translation>
    </message>
    <message>
        <source>It is next to you in an open room, awake, and strikes at your true square.</source>
        <translation>相手は開けた部屋で隣にいて、起きており、本当の位置を狙ってきます。</translation>
    </message>
    <message>
        <source>It is no secret door and no shop&apos;s door. One that you open by hand is not locked.</source>
        <translation>隠し扉でも店の扉でもありません。手で開ける扉には鍵がかかっていないものとします。</translation>
    </message>
    <message>
        <source>It is noon, since no time of day was given.</source>
        <translation>時刻の指定がないため、正午とします。</translation>
    </message>
    <message>
        <source>It is not an egg that you laid, the horn of a revived unicorn, or a ball chained to you.</source>
        <translation>自分が産んだ卵、蘇生したユニコーンの角、つながれた鉄球のいずれでもありません。</translation>
    </message>
    <message>
        <source>It is not cursed.</source>
        <translation>呪われていません。</translation>
    </message>
    <message>
        <source>It is not from a bones pile, where most items are cursed.</source>
        <translation>大半のアイテムが呪われている骨ファイルの遺品ではありません。</translation>
    </message>
    <message>
        <source>It is not in a temple, where it could not be teleported.</source>
        <translation>相手は寺院の中にいないものとします。寺院ではテレポートさせられません。</translation>
    </message>
    <message>
        <source>It is not in or over water, where its hold would drown you.</source>
        <translation>相手は水中にも水上にもいないものとします。そこで巻きつかれると溺れます。</translation>
    </message>
    <message>
        <source>It is not undead, so the hour does not matter</source>
        <translation>アンデッドではないので、時刻は関係ない</translation>
    </message>
    <message>
        <source>It is of the other sex</source>
        <translation>相手は異性である</translation>
    </message>
    <message>
        <source>It is on your map</source>
        <translation>地図に表示されている</translation>
    </message>
    <message>
        <source>It is one of %1 kinds.</source>
        <translation>%1種類のうちのどれかです。</translation>
    </message>
    <message>
        <source>It is peaceful</source>
        <translation>友好的である</translation>
    </message>
    <message>
        <source>It is poisoned</source>
        <translation>毒が塗られている</translation>
    </message>
    <message>
        <source>It is proof against erosion</source>
        <translation>劣化防止されている</translation>
    </message>
    <message>
        <source>It is ready to cast, visible, not hasted, and alone on the level.</source>
        <translation>相手は詠唱でき、姿が見え、加速しておらず、階に1体だけです。</translation>
    </message>
    <message>
        <source>It is really a vampire</source>
        <translation>正体は吸血鬼</translation>
    </message>
    <message>
        <source>It is rotten, however fresh</source>
        <translation>新しくても腐っている</translation>
    </message>
    <message>
        <source>It is shot at your steed</source>
        <translation>乗騎に向けて放たれる</translation>
    </message>
    <message>
        <source>It is slower than you: its speed is %1, and yours %2.</source>
        <translation>自分より遅い相手です。速さは相手が%1、自分が%2です。</translation>
    </message>
    <message>
        <source>It is taken always to know where you are; if it does not, you do better.</source>
        <translation>相手は常にこちらの位置を把握しているものとします。そうでなければ、もっと有利になります。</translation>
    </message>
    <message>
        <source>It is taken to be unarmed; if it is not, give monster-weapon.</source>
        <translation>相手は武器を持っていないものとします。持っている場合は monster-weapon を指定してください。</translation>
    </message>
    <message>
        <source>It is the only armor that you wear; otherwise the scroll may pick another piece.</source>
        <translation>身につけている防具はこれだけです。他にもあれば、巻物が別の防具を選ぶことがあります。</translation>
    </message>
    <message>
        <source>It is trapped</source>
        <translation>罠が仕掛けられている</translation>
    </message>
    <message>
        <source>It is true in %1, which the page names here.</source>
        <translation>ページがここで挙げている%1では正しい内容です。</translation>
    </message>
    <message>
        <source>It is uncursed.</source>
        <translation>呪われても祝福されてもいません。</translation>
    </message>
    <message>
        <source>It is up when it is destroyed</source>
        <translation>壊れるときに上がっている</translation>
    </message>
    <message>
        <source>It is usually cursed, but trying then costs no time.</source>
        <translation>たいてい呪われていますが、その場合は試しても時間を消費しません。</translation>
    </message>
    <message>
        <source>It is weak to cold</source>
        <translation>冷気に弱い</translation>
    </message>
    <message>
        <source>It is well made</source>
        <translation>良品である</translation>
    </message>
    <message>
        <source>It is your pet</source>
        <translation>自分のペットである</translation>
    </message>
    <message>
        <source>It is your second weapon that is exposed</source>
        <translation>さらされるのは2本目の武器</translation>
    </message>
    <message>
        <source>It keeps up with you: its speed is %1, and yours %2.</source>
        <translation>自分と同じ速さの相手です。速さは相手が%1、自分が%2です。</translation>
    </message>
    <message>
        <source>It knocks you back</source>
        <translation>突き飛ばされる</translation>
    </message>
    <message>
        <source>It knocks you out</source>
        <translation>気絶する</translation>
    </message>
    <message>
        <source>It lands anywhere on the level, perhaps in water again.</source>
        <translation>階のどこかに飛びます。また水の中かもしれません。</translation>
    </message>
    <message>
        <source>It lasts for good</source>
        <translation>永続する</translation>
    </message>
    <message>
        <source>It leaves a corpse</source>
        <translation>死体を残す</translation>
    </message>
    <message>
        <source>It leaves a pit.</source>
        <translation>落し穴が残ります。</translation>
    </message>
    <message>
        <source>It leaves no corpse.</source>
        <translation>死体を残しません。</translation>
    </message>
    <message>
        <source>It lies between depths %1 and %2.</source>
        <translation>地下%1階から%2階の間にあります。</translation>
    </message>
    <message>
        <source>It loses a point of enchantment</source>
        <translation>強化値が1下がる</translation>
    </message>
    <message>
        <source>It loses all its fuel.</source>
        <translation>燃料をすべて失います。</translation>
    </message>
    <message>
        <source>It makes several monsters</source>
        <translation>複数のモンスターを作る</translation>
    </message>
    <message>
        <source>It matters for an amorous demon</source>
        <translation>誘惑する悪魔の場合に影響します</translation>
    </message>
    <message>
        <source>It matters only over 1,000, when you are Satiated</source>
        <translation>1,000を超えて満腹のときだけ関係します</translation>
    </message>
    <message>
        <source>It matters only to teleporting when Hungry or Weak</source>
        <translation>HungryまたはWeakで瞬間移動するときだけ影響する</translation>
    </message>
    <message>
        <source>It may also be any wand that has no charges left.</source>
        <translation>使用回数の尽きた杖なら、どの種類の可能性もあります。</translation>
    </message>
    <message>
        <source>It may also have made a monster that you cannot see.</source>
        <translation>見えないモンスターが作られた可能性もあります。</translation>
    </message>
    <message>
        <source>It may be</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>It may burst near you, and miss the square.</source>
        <translation>近くで炸裂し、狙ったマスを外すことがあります。</translation>
    </message>
    <message>
        <source>It may have no charges.</source>
        <translation>使用回数が残っていないかもしれません。</translation>
    </message>
    <message>
        <source>It may hold too little. Refuse it if it smells of anything harmful.</source>
        <translation>量が足りないことがあります。有害なものの匂いがしたら食べないでください。</translation>
    </message>
    <message>
        <source>It may run out in mid-crossing.</source>
        <translation>渡っている途中で切れることがあります。</translation>
    </message>
    <message>
        <source>It may take up to 50 turns to open.</source>
        <translation>開けるのに最大50ターンかかることがあります。</translation>
    </message>
    <message>
        <source>It mends your legs, and does no more</source>
        <translation>足を治すだけで終わる</translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation>移動しません。</translation>
    </message>
    <message>
        <source>It opens too slowly, unless it is blessed or you wield a tin opener.</source>
        <translation>祝福されているか tin opener を装備していない限り、開けるのが間に合いません。</translation>
    </message>
    <message>
        <source>It outruns you: its speed is %1, and yours %2.</source>
        <translation>自分より速い相手です。速さは相手が%1、自分が%2です。</translation>
    </message>
    <message>
        <source>It pricks above your shoe</source>
        <translation>靴の上の部分を刺す</translation>
    </message>
    <message>
        <source>It pricks through your boot</source>
        <translation>靴を貫いて刺す</translation>
    </message>
    <message>
        <source>It puts you to sleep</source>
        <translation>眠らされる</translation>
    </message>
    <message>
        <source>It reaches this class of items</source>
        <translation>この種別のアイテムに及ぶ</translation>
    </message>
    <message>
        <source>It reaches what you wear and wield, and loadstones</source>
        <translation>装備中の物とloadstoneに及ぶ</translation>
    </message>
    <message>
        <source>It reaches your armor</source>
        <translation>防具に及ぶ</translation>
    </message>
    <message>
        <source>It reaches your pack</source>
        <translation>持ち物に及ぶ</translation>
    </message>
    <message>
        <source>It reaches your weapon</source>
        <translation>武器に及ぶ</translation>
    </message>
    <message>
        <source>It reaches your whole pack</source>
        <translation>持ち物すべてに及ぶ</translation>
    </message>
    <message>
        <source>It resists %1.</source>
        <translation>%1への耐性があります。</translation>
    </message>
    <message>
        <source>It resists the artifact</source>
        <translation>アーティファクトに抵抗する</translation>
    </message>
    <message>
        <source>It runs off</source>
        <translation>逃げ去る</translation>
    </message>
    <message>
        <source>It serves a god of its own</source>
        <translation>独自の神に仕えている</translation>
    </message>
    <message>
        <source>It sets the highest record possible; a hero&apos;s own is used</source>
        <translation>属性値の上限を決める。キャラクターがあればその値を使う</translation>
    </message>
    <message>
        <source>It shares the cell with others: move it to its own.</source>
        <translation>他の項目と同じセルにあります。専用のセルに移してください。</translation>
    </message>
    <message>
        <source>It shatters</source>
        <translation>砕ける</translation>
    </message>
    <message>
        <source>It slips</source>
        <translation>滑る</translation>
    </message>
    <message>
        <source>It slips off your %1</source>
        <translation>%1で滑ってつかめない</translation>
    </message>
    <message>
        <source>It slows you</source>
        <translation>遅くされる</translation>
    </message>
    <message>
        <source>It splatters on the monster instead</source>
        <translation>代わりにモンスターに当たってつぶれる</translation>
    </message>
    <message>
        <source>It staggers back</source>
        <translation>相手がよろめいて下がる</translation>
    </message>
    <message>
        <source>It starts unhurt and heals a hit point each turn. Only the figures that say so count that.</source>
        <translation>相手は無傷で始まり、毎ターン体力を1回復します。これを含むのは、そう明記した数値だけです。</translation>
    </message>
    <message>
        <source>It steals what it covets</source>
        <translation>狙っている物を盗む</translation>
    </message>
    <message>
        <source>It steers the teleport to your side</source>
        <translation>相手がテレポート先をあなたの隣にする</translation>
    </message>
    <message>
        <source>It still flies the right way</source>
        <translation>それでも狙った方向へ飛ぶ</translation>
    </message>
    <message>
        <source>It strikes your steed instead</source>
        <translation>代わりに乗騎に当たる</translation>
    </message>
    <message>
        <source>It stuns you, for half the damage</source>
        <translation>ダメージは半分で、眩暈を起こす</translation>
    </message>
    <message>
        <source>It summons help</source>
        <translation>仲間を呼ぶ</translation>
    </message>
    <message>
        <source>It takes %1 of your hit points on average, and at most %2.</source>
        <translation>体力を平均%1、最大%2失います。</translation>
    </message>
    <message>
        <source>It takes 50 hit points and this many more</source>
        <translation>体力を50と、さらにこれだけ奪う</translation>
    </message>
    <message>
        <source>It takes animal shape</source>
        <translation>獣の姿になる</translation>
    </message>
    <message>
        <source>It takes human shape</source>
        <translation>人の姿になる</translation>
    </message>
    <message>
        <source>It takes land at most three squares away.</source>
        <translation>3マス以内に陸地が必要です。</translation>
    </message>
    <message>
        <source>It takes spells or skills, and stops feeding</source>
        <translation>呪文やスキルを奪い、食べるのをやめる</translation>
    </message>
    <message>
        <source>It takes three pools to count as one</source>
        <translation>水たまりは3つで1つと数える</translation>
    </message>
    <message>
        <source>It thinks better of that spell</source>
        <translation>その呪文を思いとどまる</translation>
    </message>
    <message>
        <source>It tries to hiss</source>
        <translation>シューと鳴こうとする</translation>
    </message>
    <message>
        <source>It tries to steal</source>
        <translation>盗もうとする</translation>
    </message>
    <message>
        <source>It turns to flee if it is badly hurt</source>
        <translation>重傷なら逃げ出す</translation>
    </message>
    <message>
        <source>It was made at random on the floor, outside the Quest, and nothing has touched it.</source>
        <translation>クエスト以外の床にランダムに生成され、その後手が加わっていないものとします。</translation>
    </message>
    <message>
        <source>It was made with %1 charges.</source>
        <translation>生成時の使用回数は%1です。</translation>
    </message>
    <message>
        <source>It was not made to be used so</source>
        <translation>そのような使い方には向いていない</translation>
    </message>
    <message>
        <source>It was revived only once: after a second time it leaves no scales.</source>
        <translation>蘇生は1回だけとします。2回蘇生すると鱗を残しません。</translation>
    </message>
    <message>
        <source>It wears no armor. If it does, give its armor class.</source>
        <translation>相手は防具を着けていないものとします。着けている場合はアーマークラスを指定してください。</translation>
    </message>
    <message>
        <source>It wields</source>
        <translation>相手の武器</translation>
    </message>
    <message>
        <source>It wields nothing. If it does, name its weapon.</source>
        <translation>相手は武器を持っていません。持っているなら指定してください。</translation>
    </message>
    <message>
        <source>It will not be hungry for over 1000 turns</source>
        <translation>あと1000ターンを超えて空腹にならない</translation>
    </message>
    <message>
        <source>It works as a blessed one</source>
        <translation>祝福されたものとして働く</translation>
    </message>
    <message>
        <source>It would turn you to slime instead.</source>
        <translation>代わりにスライムになってしまいます。</translation>
    </message>
    <message>
        <source>It wraps itself around you</source>
        <translation>巻きつかれる</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Item and monster tables and boxes are checked against %1.</source>
        <translation>アイテムとモンスターの表および情報ボックスを%1と照合します。</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Items that confer it</source>
        <translation>これを与えるアイテム</translation>
    </message>
    <message>
        <source>Its age makes you ill</source>
        <translation>古いせいで気分が悪くなる</translation>
    </message>
    <message>
        <source>Its armor class</source>
        <translation>相手のアーマークラス</translation>
    </message>
    <message>
        <source>Its attack hits: %1</source>
        <translation>相手の攻撃が命中する：%1</translation>
    </message>
    <message>
        <source>Its attack: %1</source>
        <translation>相手の攻撃：%1</translation>
    </message>
    <message>
        <source>Its blessing burns your form</source>
        <translation>祝福が今の姿を焼く</translation>
    </message>
    <message>
        <source>Its blessing keeps the rust off</source>
        <translation>祝福が錆を防ぐ</translation>
    </message>
    <message>
        <source>Its blessing protects it</source>
        <translation>祝福に守られる</translation>
    </message>
    <message>
        <source>Its bonus is 0 to 3, less 0 to 2</source>
        <translation>ボーナスは0～3から0～2を引いた値</translation>
    </message>
    <message>
        <source>Its bonus is negative</source>
        <translation>ボーナスがマイナスになる</translation>
    </message>
    <message>
        <source>Its class</source>
        <translation>その種別</translation>
    </message>
    <message>
        <source>Its damage</source>
        <translation>そのダメージ</translation>
    </message>
    <message>
        <source>Its depth, among the games that agree with your finds</source>
        <translation>発見内容と合うゲームでの深さ</translation>
    </message>
    <message>
        <source>Its dice and its weapon</source>
        <translation>相手のダイスと武器</translation>
    </message>
    <message>
        <source>Its enchantment is %1.</source>
        <translation>強化値は%1です。</translation>
    </message>
    <message>
        <source>Its enchantment is +0.</source>
        <translation>強化値は+0です。</translation>
    </message>
    <message>
        <source>Its fresh corpse is as safe to eat as any.</source>
        <translation>新鮮な死体なら、食べても特別な危険はありません。</translation>
    </message>
    <message>
        <source>Its god is yours</source>
        <translation>自分と同じ神に仕えている</translation>
    </message>
    <message>
        <source>Its hit points</source>
        <translation>相手の体力</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>その種類</translation>
    </message>
    <message>
        <source>Its level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>Its level here is %1</source>
        <translation>ここでのレベルは%1</translation>
    </message>
    <message>
        <source>Its magic takes effect</source>
        <translation>魔法が効果を現す</translation>
    </message>
    <message>
        <source>Its other attacks are left out, and its damage counts only where it could end your life or form.</source>
        <translation>他の攻撃は含まず、ダメージは命や今の姿を失うおそれがある場合だけ数えます。</translation>
    </message>
    <message>
        <source>Its passive damage, %1d%2</source>
        <translation>受動攻撃のダメージ（%1d%2）</translation>
    </message>
    <message>
        <source>Its passive defence (%1) is not counted here. Ask melee-attack what it does to you and your weapon.</source>
        <translation>受動攻撃（%1）はここでは数えません。自分と武器への影響はmelee-attackで調べてください。</translation>
    </message>
    <message>
        <source>Its passive defence works</source>
        <translation>受動攻撃が働く</translation>
    </message>
    <message>
        <source>Its roll for a spell</source>
        <translation>呪文を選ぶダイス</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>相手のラウンド</translation>
    </message>
    <message>
        <source>Its sex</source>
        <translation>相手の性別</translation>
    </message>
    <message>
        <source>Its sign follows its curse status</source>
        <translation>符号は祝福・呪いの状態で決まる</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>その種</translation>
    </message>
    <message>
        <source>Its speed gives it one more move</source>
        <translation>速さで相手がもう1回動く</translation>
    </message>
    <message>
        <source>Its speed is %1. You ride, so you travel at your steed&apos;s speed, whatever your own.</source>
        <translation>相手の速度は%1です。騎乗中は、自分の速度にかかわらず乗騎の速度で移動します。</translation>
    </message>
    <message>
        <source>Its spell is left out, and may be deadly: ask monster-spell.</source>
        <translation>相手の呪文は含みませんが、致命的なこともあります。monster-spellで調べてください。</translation>
    </message>
    <message>
        <source>Its spell, on top of that</source>
        <translation>それに加えて相手の呪文</translation>
    </message>
    <message>
        <source>Its spells at level %1: %2.</source>
        <translation>レベル%1で使う呪文：%2。</translation>
    </message>
    <message>
        <source>Its weapon is poisoned</source>
        <translation>相手の武器には毒が塗られている</translation>
    </message>
    <message>
        <source>Juiblex&apos;s swamp</source>
        <translation>Juiblexの沼</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳躍する</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>Kelp is put only in open water</source>
        <translation>昆布は開けた水面にだけ置かれる</translation>
    </message>
    <message>
        <source>Kelp is put there</source>
        <translation>そこに昆布が置かれる</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Key, pick, card or weapon</source>
        <translation>鍵、鍵開け器具、カード、武器</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Keys:</source>
        <translation>キー：</translation>
    </message>
    <message>
        <source>Killed by</source>
        <translation>倒し方</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kinds that it is not</source>
        <translation>除外する種類</translation>
    </message>
    <message>
        <source>Known to be</source>
        <translation>分かっている種別</translation>
    </message>
    <message>
        <source>LOW..HIGH, LOW..HIGH:STEP, or a|b|c</source>
        <translation>下限..上限、下限..上限:刻み、または a|b|c</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Last sitting began</source>
        <translation>前回のプレイの開始日時</translation>
    </message>
    <message>
        <source>Lasting harm</source>
        <translation>永続的な害</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>Lava flows in</source>
        <translation>溶岩が流れ込む</translation>
    </message>
    <message>
        <source>Lava squares next to it</source>
        <translation>隣接する溶岩のマス数</translation>
    </message>
    <message>
        <source>Least chance</source>
        <translation>最小の確率</translation>
    </message>
    <message>
        <source>Least sacrifice for a gift</source>
        <translation>下賜に必要な最小の捧げ物</translation>
    </message>
    <message>
        <source>Least tries for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>「%2」の確率が%1%に達する最小の試行回数：%3。そのときの確率は%4です。</translation>
    </message>
    <message>
        <source>Least turns for a %1% chance that %2: %3. The chance is then %4.</source>
        <translation>「%2」の確率が%1%に達する最小のターン数：%3。そのときの確率は%4です。</translation>
    </message>
    <message>
        <source>Leave it empty for your finger. Give a ring by its look.</source>
        <translation>指で書くなら空欄にします。指輪は外見で指定してください。</translation>
    </message>
    <message>
        <source>Left empty, it goes by your hero&apos;s place. &apos;Warned&apos; if you were told to stop using it</source>
        <translation>空欄ならキャラクターのいる場所で決まります。使うのをやめるよう言われた場合は「警告済み」</translation>
    </message>
    <message>
        <source>Left empty, it is worked out from your hero</source>
        <translation>空欄ならキャラクターから計算する</translation>
    </message>
    <message>
        <source>Left of the stack</source>
        <translation>残る個数</translation>
    </message>
    <message>
        <source>Left out, as you have identified them: %1.</source>
        <translation>識別済みのため除外：%1。</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Left-handed</source>
        <translation>左利き</translation>
    </message>
    <message>
        <source>Lesser troubles: %1.</source>
        <translation>軽いトラブル：%1。</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Level file</source>
        <translation>階のファイル</translation>
    </message>
    <message>
        <source>Level of the Quest</source>
        <translation>クエストの階</translation>
    </message>
    <message>
        <source>Level or entrance</source>
        <translation>階または入口</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>階</translation>
    </message>
    <message>
        <source>Levels above the Sanctum</source>
        <translation>聖域までの階数</translation>
    </message>
    <message>
        <source>Levels down</source>
        <translation>下がる階数</translation>
    </message>
    <message>
        <source>Levels lost</source>
        <translation>失ったレベル</translation>
    </message>
    <message>
        <source>Levels lost are counted from the one that you were climbing to.</source>
        <translation>戻される階数は、上ろうとしていた先の階から数えます。</translation>
    </message>
    <message>
        <source>Levels lost to each earlier push</source>
        <translation>これまでに押し戻された各回の階数</translation>
    </message>
    <message>
        <source>Levitate</source>
        <translation>浮遊する</translation>
    </message>
    <message>
        <source>Levitation or flight keeps you above the lava</source>
        <translation>浮遊や飛行で溶岩の上にとどまる</translation>
    </message>
    <message>
        <source>Levitation, flight or water walking keeps you above the water</source>
        <translation>浮遊、飛行、水上歩行で水の上にとどまる</translation>
    </message>
    <message>
        <source>Life saved</source>
        <translation>命が助かる</translation>
    </message>
    <message>
        <source>Light hurts a gremlin</source>
        <translation>光はgremlinを傷つける</translation>
    </message>
    <message>
        <source>Light it and throw it at the floor beside the water, from well away.</source>
        <translation>火をつけ、十分離れた所から水の隣の床に投げます。</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Lights that come</source>
        <translation>現れる光の数</translation>
    </message>
    <message>
        <source>Limbless</source>
        <translation>手足なし</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Lines not understood: %1. The answers leave them out.</source>
        <translation>解釈できなかった行：%1。回答には反映されません。</translation>
    </message>
    <message>
        <source>Lines of your hero that were not read: %1.</source>
        <translation>キャラクターの記述で読み取れなかった行：%1。</translation>
    </message>
    <message>
        <source>Lines that were not read</source>
        <translation>読み取れなかった行</translation>
    </message>
    <message>
        <source>Listed as conveying</source>
        <translation>表の上で得られる能力</translation>
    </message>
    <message>
        <source>Local time on the machine that runs the game</source>
        <translation>ゲームを動かすマシンの現地時刻</translation>
    </message>
    <message>
        <source>Losing a level at level 1 is death</source>
        <translation>レベル1でレベルを失うと死ぬ</translation>
    </message>
    <message>
        <source>Loss of hit points is left out.</source>
        <translation>体力の減少は含みません。</translation>
    </message>
    <message>
        <source>Lowest price asked</source>
        <translation>言い値の最低額</translation>
    </message>
    <message>
        <source>Lowest price offered</source>
        <translation>提示額の最低額</translation>
    </message>
    <message>
        <source>Lua modules</source>
        <translation>Luaモジュール</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Luck %1</source>
        <translation>運 %1</translation>
    </message>
    <message>
        <source>Luck %1 nearly always shifts this roll by %2</source>
        <translation>運が%1なので、この出目はほぼ常に%2だけずれる</translation>
    </message>
    <message>
        <source>Luck 0</source>
        <translation>運0</translation>
    </message>
    <message>
        <source>Luck comes back when Friday the 13th ends</source>
        <translation>13日の金曜日が終わると運が戻る</translation>
    </message>
    <message>
        <source>Luck from a unicorn of another alignment</source>
        <translation>属性の違うユニコーンから得る運</translation>
    </message>
    <message>
        <source>Luck from your starting gear is left out.</source>
        <translation>初期装備による運は含みません。</translation>
    </message>
    <message>
        <source>Luck gained</source>
        <translation>上がる運</translation>
    </message>
    <message>
        <source>Luck keeps it dry</source>
        <translation>運のおかげで濡れない</translation>
    </message>
    <message>
        <source>Luck lessens the loss</source>
        <translation>運で損失が減る</translation>
    </message>
    <message>
        <source>Luck lets you try to teleport</source>
        <translation>運よく瞬間移動を試みられる</translation>
    </message>
    <message>
        <source>Luck lost</source>
        <translation>失う運</translation>
    </message>
    <message>
        <source>Luck makes it a dud</source>
        <translation>運で不発になる</translation>
    </message>
    <message>
        <source>Luck moves by 1 whenever the turn counter reaches a multiple of %1</source>
        <translation>ターン数が%1の倍数になるたびに運が1動く</translation>
    </message>
    <message>
        <source>Luck rises by 5/24 of that, up to 10, and bad Luck is wiped out</source>
        <translation>運がその5/24だけ上がり（上限10）、負の運は帳消しになる</translation>
    </message>
    <message>
        <source>Luck times out towards %1</source>
        <translation>運は時間とともに%1に近づく</translation>
    </message>
    <message>
        <source>Luck without a luckstone&apos;s bonus, but with what the date or a fedora gave</source>
        <translation>luckstoneのボーナスを除き、日付やfedoraの分を含めた運</translation>
    </message>
    <message>
        <source>Luck, as enlightenment tells it</source>
        <translation>啓蒙で示された運</translation>
    </message>
    <message>
        <source>Luck: %1.</source>
        <translation>運：%1。</translation>
    </message>
    <message>
        <source>Made at random</source>
        <translation>ランダム生成</translation>
    </message>
    <message>
        <source>Made inside</source>
        <translation>生成先の容器</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Magic cancellation</source>
        <translation>魔法無効化（MC）</translation>
    </message>
    <message>
        <source>Magic cancellation %1 stops the effect</source>
        <translation>魔法無効化%1が効果を防ぐ</translation>
    </message>
    <message>
        <source>Magic fountain</source>
        <translation>魔法の泉</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>魔法防御</translation>
    </message>
    <message>
        <source>Magic resistance stops a polymorph trap</source>
        <translation>魔法防御は変化の罠を防ぐ</translation>
    </message>
    <message>
        <source>Magicbane absorbs the curse</source>
        <translation>Magicbaneが呪いを吸収する</translation>
    </message>
    <message>
        <source>Magicbane can cancel your form, and Farlook does not know what follows</source>
        <translation>Magicbane は今の姿を無力化することがあり、Farlookにはその後がわかりません</translation>
    </message>
    <message>
        <source>Magicbane confuses you</source>
        <translation>Magicbaneで混乱する</translation>
    </message>
    <message>
        <source>Magicbane stuns</source>
        <translation>Magicbaneが眩暈を起こす</translation>
    </message>
    <message>
        <source>Magicbane&apos;s damage is counted; its other powers help you further.</source>
        <translation>Magicbaneのダメージは数えています。その他の力の分、さらに有利になります。</translation>
    </message>
    <message>
        <source>Magicbane&apos;s magic</source>
        <translation>Magicbaneの魔法</translation>
    </message>
    <message>
        <source>Main dungeon</source>
        <translation>メインダンジョン</translation>
    </message>
    <message>
        <source>Major trouble is always fixed, unless your alignment record is 0</source>
        <translation>属性値が0でなければ、重大なトラブルは必ず解決される</translation>
    </message>
    <message>
        <source>Makes no difference here</source>
        <translation>ここでは影響しません</translation>
    </message>
    <message>
        <source>Many levels with water forbid it, the Castle among them.</source>
        <translation>城をはじめ、水のある階の多くでは禁止されています。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地図</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地図</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>マークアップ</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>Matters for eggs and cream pies</source>
        <translation>卵とクリームパイの場合に影響します</translation>
    </message>
    <message>
        <source>Matters when it can resist the scroll</source>
        <translation>巻物に抵抗できる場合に影響します</translation>
    </message>
    <message>
        <source>Maximum energy</source>
        <translation>最大魔力</translation>
    </message>
    <message>
        <source>Maximum energy lost</source>
        <translation>失う最大魔力</translation>
    </message>
    <message>
        <source>Maximum hit points</source>
        <translation>最大体力</translation>
    </message>
    <message>
        <source>Maximum hit points lost</source>
        <translation>失う最大体力</translation>
    </message>
    <message>
        <source>Maximum hit points of your own body</source>
        <translation>本来の体の最大体力</translation>
    </message>
    <message>
        <source>Maximum power</source>
        <translation>最大魔力</translation>
    </message>
    <message>
        <source>May be</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>May be flipped</source>
        <translation>反転の可能性</translation>
    </message>
    <message>
        <source>May have changed unseen: %1.</source>
        <translation>見ていない間に変わった可能性があります：%1。</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>MediaWiki dump</source>
        <translation>MediaWikiダンプ</translation>
    </message>
    <message>
        <source>MediaWiki dumps (*.xml)</source>
        <translation>MediaWikiのダンプ (*.xml)</translation>
    </message>
    <message>
        <source>Medusa answers with her gaze</source>
        <translation>Medusaがにらみ返す</translation>
    </message>
    <message>
        <source>Medusa&apos;s Island</source>
        <translation>Medusaの島</translation>
    </message>
    <message>
        <source>Melded scales</source>
        <translation>融合した鱗</translation>
    </message>
    <message>
        <source>Melding erodeproofs the suit</source>
        <translation>融合で鎧が劣化防止になる</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Metal does not hinder this role&apos;s clerical spells</source>
        <translation>この職業の僧侶系呪文は金属に妨げられない</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>真夜中</translation>
    </message>
    <message>
        <source>Midnight: the undead hit harder.</source>
        <translation>真夜中：アンデッドの攻撃が強くなります。</translation>
    </message>
    <message>
        <source>Mimics pose as boulders on this level: a boulder that is not on this map is one.</source>
        <translation>この階ではミミックが岩に化けています。この地図にない岩はミミックです。</translation>
    </message>
    <message>
        <source>Mines&apos; End</source>
        <translation>鉱山の最深部</translation>
    </message>
    <message>
        <source>Minetown</source>
        <translation>鉱山の町</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>飛び道具</translation>
    </message>
    <message>
        <source>Missiles in the volley</source>
        <translation>連射の本数</translation>
    </message>
    <message>
        <source>Missiles that break</source>
        <translation>壊れる飛び道具の数</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>不足</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>堀</translation>
    </message>
    <message>
        <source>Moat squares next to it</source>
        <translation>隣接する堀のマス数</translation>
    </message>
    <message>
        <source>Moloch lets it pass</source>
        <translation>モーロックが見逃す</translation>
    </message>
    <message>
        <source>Moloch rejects the offering and your own god is angered; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>Molochは捧げ物を拒み、自分の神が怒ります。その確率は &apos;sacrifice&apos; でわかります</translation>
    </message>
    <message>
        <source>Moloch&apos;s Sanctum</source>
        <translation>Molochの聖域</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>月曜日</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Monster is cancelled</source>
        <translation>モンスターが無力化されている</translation>
    </message>
    <message>
        <source>Monster that breathes</source>
        <translation>ブレスを吐くモンスター</translation>
    </message>
    <message>
        <source>Monster, in your place</source>
        <translation>自分の代わりのモンスター</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>Monsters made</source>
        <translation>作られるモンスターの数</translation>
    </message>
    <message>
        <source>Monsters that the scroll calls</source>
        <translation>巻物が呼び出すモンスターの数</translation>
    </message>
    <message>
        <source>Monsters wake if Luck is negative</source>
        <translation>運が負ならモンスターが目を覚ます</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>Moon in effect</source>
        <translation>有効な月相</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>その他のツール</translation>
    </message>
    <message>
        <source>Most charges</source>
        <translation>最大使用回数</translation>
    </message>
    <message>
        <source>Most likely, %1: %2, which is also the worst outcome.</source>
        <translation>最も起こりやすいのは「%1」で%2。これは最悪の結果でもあります。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2.</source>
        <translation>最も起こりやすいのは「%1」で%2。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at best, %3: %4; at worst, %5: %6.</source>
        <translation>最も起こりやすいのは「%1」で%2。最良は「%3」で%4。最悪は「%5」で%6。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; at worst, %3: %4.</source>
        <translation>最も起こりやすいのは「%1」で%2。最悪は「%3」で%4。</translation>
    </message>
    <message>
        <source>Most likely, %1: %2; none of the listed outcomes is harmful.</source>
        <translation>最も起こりやすいのは「%1」で%2。記載の結果に有害なものはありません。</translation>
    </message>
    <message>
        <source>Move it to the line of its price.</source>
        <translation>該当する値段の行に移してください。</translation>
    </message>
    <message>
        <source>My god is angry</source>
        <translation>神が怒っている</translation>
    </message>
    <message>
        <source>My god is not angry</source>
        <translation>神は怒っていない</translation>
    </message>
    <message>
        <source>My hero</source>
        <translation>自分のキャラクター</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>個別の名前</translation>
    </message>
    <message>
        <source>Needed only for a quest artifact</source>
        <translation>クエストアーティファクトの場合のみ必要</translation>
    </message>
    <message>
        <source>Needed only where your depth does not tell, as in Vlad&apos;s Tower</source>
        <translation>ヴラドの塔など、深さだけでは分からない場合にのみ必要</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Negative if it is hungry already</source>
        <translation>すでに空腹なら負の値</translation>
    </message>
    <message>
        <source>New hero</source>
        <translation>新しいキャラクター</translation>
    </message>
    <message>
        <source>New moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>New moon: a cockatrice&apos;s hiss is far more dangerous.</source>
        <translation>新月：cockatriceのシューという声がはるかに危険になります。</translation>
    </message>
    <message>
        <source>New tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Next link or field</source>
        <translation>次のリンクまたは入力欄</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>次のペイン</translation>
    </message>
    <message>
        <source>Next push</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Night: gremlins can steal intrinsics, and were-creatures change sooner.</source>
        <translation>夜：グレムリンが内在能力を盗めるようになり、獣人は変身しやすくなります。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No artifact of its kind exists yet.</source>
        <translation>その種類のアーティファクトはまだ存在しません。</translation>
    </message>
    <message>
        <source>No change is pending, and you are never helpless.</source>
        <translation>保留中の変身はなく、行動不能にもならないものとします。</translation>
    </message>
    <message>
        <source>No differences were found.</source>
        <translation>違いは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No door withstands your kick</source>
        <translation>どんな扉も蹴りに耐えられない</translation>
    </message>
    <message>
        <source>No form that you can take ends it.</source>
        <translation>変化できるどの姿でも治りません。</translation>
    </message>
    <message>
        <source>No gear is eroded, burnt or stolen, and poison leaves your attributes alone.</source>
        <translation>装備は劣化も焼失も盗難もせず、毒は能力値に影響しないものとします。</translation>
    </message>
    <message>
        <source>No item is likelier than %1: %2.</source>
        <translation>%1より出やすいアイテムはありません：%2。</translation>
    </message>
    <message>
        <source>No kelp is put on the Planes</source>
        <translation>精霊界には昆布は置かれない</translation>
    </message>
    <message>
        <source>No monster has been genocided.</source>
        <translation>虐殺されたモンスターはいないものとします。</translation>
    </message>
    <message>
        <source>No monster whose death stops the moon has died.</source>
        <translation>死ぬと月を止めるモンスターは死んでいません。</translation>
    </message>
    <message>
        <source>No number of tries gives a %1% chance that %2. Going on to the end gives %3.</source>
        <translation>何回試しても「%2」の確率は%1%に達しません。最後まで続けた場合は%3です。</translation>
    </message>
    <message>
        <source>No number of tries up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>%3回以内では「%2」の確率は%1%に達しません。その時点の確率は%4です。</translation>
    </message>
    <message>
        <source>No number of turns up to %3 gives a %1% chance that %2. The chance is then %4.</source>
        <translation>%3ターン以内では「%2」の確率は%1%に達しません。その時点の確率は%4です。</translation>
    </message>
    <message>
        <source>No prayer is accepted with negative Luck or alignment, or an angry god</source>
        <translation>運か属性値が負のとき、または神が怒っているときは、祈りは聞き入れられない</translation>
    </message>
    <message>
        <source>No random monster can be made here.</source>
        <translation>ここではモンスターはランダムに生成されません。</translation>
    </message>
    <message>
        <source>No recipe fits</source>
        <translation>該当する調合法がない</translation>
    </message>
    <message>
        <source>No species is genocided or extinct, and monsters that appear get no move.</source>
        <translation>虐殺や絶滅した種はなく、現れたモンスターは行動しないものとします。</translation>
    </message>
    <message>
        <source>No such item does that.</source>
        <translation>そうなるアイテムはこの種別にはありません。</translation>
    </message>
    <message>
        <source>No trouble runs out, or kills you, between the uses.</source>
        <translation>使用の合間に不調が自然に治ることも、それで死ぬこともないものとします。</translation>
    </message>
    <message>
        <source>No wall is near enough to send a ray back, and the level allows teleporting.</source>
        <translation>光線が跳ね返るほど近くに壁はなく、瞬間移動できる階とします。</translation>
    </message>
    <message>
        <source>No wish or sacrifice has changed the prayer timeout.</source>
        <translation>願いや捧げ物で祈りのタイムアウトは変わっていません。</translation>
    </message>
    <message>
        <source>Nobody can teleport here</source>
        <translation>ここでは誰も瞬間移動できない</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None is needed.</source>
        <translation>必要ありません。</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>標準サイズ</translation>
    </message>
    <message>
        <source>Not all that can happen is followed, so each chance may be off by as much as %1.</source>
        <translation>起こりうることのすべては追っていないため、各確率は最大で%1ずれることがあります。</translation>
    </message>
    <message>
        <source>Not always there</source>
        <translation>ない場合もある</translation>
    </message>
    <message>
        <source>Not flipped</source>
        <translation>反転なし</translation>
    </message>
    <message>
        <source>Not known: %1.</source>
        <translation>不明：%1。</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>このページにはありません</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Note it in my notebook</source>
        <translation>手帳に記録</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>手帳</translation>
    </message>
    <message>
        <source>Noted in your notebook.</source>
        <translation>手帳に記録しました。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Nothing falls on the Rogue level, or on any Plane but that of Earth</source>
        <translation>Rogueの階と、地以外の精霊界では何も落ちてこない</translation>
    </message>
    <message>
        <source>Nothing fills the Plane of Water</source>
        <translation>水の精霊界は埋められない</translation>
    </message>
    <message>
        <source>Nothing fits that price.</source>
        <translation>その値段に合うものはありません。</translation>
    </message>
    <message>
        <source>Nothing found in %1. Try fewer words, or another game.</source>
        <translation>%1では見つかりませんでした。語を減らすか、別のゲームを選んでください。</translation>
    </message>
    <message>
        <source>Nothing hidden is near, and you can see or sense a monster that the wand makes.</source>
        <translation>近くに隠れたものはなく、杖が作ったモンスターは見えるか感知できるものとします。</translation>
    </message>
    <message>
        <source>Nothing hits you</source>
        <translation>何も当たらない</translation>
    </message>
    <message>
        <source>Nothing is concluded from levels that you have passed without finding anything.</source>
        <translation>何も見つけずに通過した階からは、何も推定しません。</translation>
    </message>
    <message>
        <source>Nothing is genocided or extinct.</source>
        <translation>虐殺された種も絶滅した種もありません。</translation>
    </message>
    <message>
        <source>Nothing is left over lava</source>
        <translation>溶岩の上では何も残らない</translation>
    </message>
    <message>
        <source>Nothing leaves a corpse on the Rogue level</source>
        <translation>Rogueレベルでは死体が残らない</translation>
    </message>
    <message>
        <source>Nothing shows which wand it is.</source>
        <translation>どの杖かを示す手がかりは出ません。</translation>
    </message>
    <message>
        <source>Nothing solid in the gateway outlives the debris</source>
        <translation>門にいる実体のあるものは、瓦礫で必ず死ぬ</translation>
    </message>
    <message>
        <source>Nothing that Farlook can see is about to kill you.</source>
        <translation>Farlookに分かる範囲では、差し迫った死の危険はありません。</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>何もありません。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Now and next, on your clock (%1)</source>
        <translation>現在と次回（手元の時計：%1）</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>栄養</translation>
    </message>
    <message>
        <source>Observed: this rule agrees with counts from the real game.</source>
        <translation>実測：このルールは実際のゲームでの集計と一致しています。</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>出来事</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Odds are compared for sample questions only. Ask your own question in both games to be sure.</source>
        <translation>確率の比較は例題についてのみです。確かめるには、両方のゲームで自分の質問をしてください。</translation>
    </message>
    <message>
        <source>Of %1 species, none is likelier than the %2: %3.</source>
        <translation>%1種のうち、%2より出やすいものはありません：%3。</translation>
    </message>
    <message>
        <source>Of a fall from a closing bridge, only whether you live is followed, with free land beside you. For the rest, ask enter-water or enter-lava.</source>
        <translation>閉じる橋からの落下では、隣に空いた陸地があるものとして生死だけを扱います。そのほかはenter-waterまたはenter-lavaで調べてください。</translation>
    </message>
    <message>
        <source>Of a potion, or a turn in a cloud, only a death is counted. Life in a new form is not.</source>
        <translation>薬と雲の中での1ターンについては、死亡だけを数えます。新しい姿でのその後は数えません。</translation>
    </message>
    <message>
        <source>Of damage, accuracy or protection, apart from worn rings</source>
        <translation>ダメージ、命中、守りのボーナス。はめている指輪の分は除く</translation>
    </message>
    <message>
        <source>Of the artifacts that your god could give, only those in your pack are known to exist.</source>
        <translation>神が授けうるアーティファクトのうち、存在が分かっているのは持ち物にあるものだけです。</translation>
    </message>
    <message>
        <source>Of what it looks like, only its possible kinds, curse status and enchantment are used.</source>
        <translation>見た目のうち、考えられる種類、祝福・呪い、強化値だけを使います。</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>寄付額</translation>
    </message>
    <message>
        <source>Offered %1</source>
        <translation>提示額 %1</translation>
    </message>
    <message>
        <source>Offers, if selling</source>
        <translation>売るときの提示額</translation>
    </message>
    <message>
        <source>Official releases</source>
        <translation>公式リリース</translation>
    </message>
    <message>
        <source>On a full-moon night a canine spurns food</source>
        <translation>満月の夜、犬の仲間が食べ物をはねつける</translation>
    </message>
    <message>
        <source>On a full-moon night it only howls</source>
        <translation>満月の夜は遠吠えしかしない</translation>
    </message>
    <message>
        <source>On eating its corpse: %1.</source>
        <translation>死体を食べることについて：%1。</translation>
    </message>
    <message>
        <source>On its hit points: %1.</source>
        <translation>相手の体力について：%1。</translation>
    </message>
    <message>
        <source>On the Quest, most are your role&apos;s enemies or of their classes</source>
        <translation>クエストでは、大半が職業の宿敵かその同類になる</translation>
    </message>
    <message>
        <source>On the game&apos;s machine it is %1 (%2). The moon&apos;s phase is %3, and a game started now has base Luck %4.</source>
        <translation>ゲームを動かすマシンでは現在%1（%2）です。月相は%3で、今始めるゲームの運の基本値は%4です。</translation>
    </message>
    <message>
        <source>Once it has swallowed you, it digests you unless you get out in time.</source>
        <translation>飲み込まれると、脱出が間に合わなければ消化されます。</translation>
    </message>
    <message>
        <source>Once it holds you, its next wrap drowns you.</source>
        <translation>いったん捕まると、次の巻きつきで溺れます。</translation>
    </message>
    <message>
        <source>Once it is yours, see what a shop offers for it.</source>
        <translation>手に入れたら、店での買い取り額を確かめてください。</translation>
    </message>
    <message>
        <source>Once you are a dragon, you read no more of the scrolls.</source>
        <translation>ドラゴンになった後は、残りの巻物を読みません。</translation>
    </message>
    <message>
        <source>Once you are held, neither armor nor levitation helps</source>
        <translation>巻きつかれた後は、防具も浮遊も役に立たない</translation>
    </message>
    <message>
        <source>One attack of yours</source>
        <translation>自分の攻撃1回</translation>
    </message>
    <message>
        <source>One attack of yours does %1 damage on average</source>
        <translation>こちらの1回の攻撃は平均%1ダメージです</translation>
    </message>
    <message>
        <source>One breath</source>
        <translation>ブレス1回</translation>
    </message>
    <message>
        <source>One hidden thing is next to you, and no monster.</source>
        <translation>隣に隠れたものが1つあり、モンスターはいません。</translation>
    </message>
    <message>
        <source>One name for each point: strength, strength, wisdom</source>
        <translation>1ポイントにつき名前を1つ：strength, strength, wisdom</translation>
    </message>
    <message>
        <source>One of your unidentified items may be: %1.</source>
        <translation>未識別のアイテムに次のものがあるかもしれません：%1。</translation>
    </message>
    <message>
        <source>One push moves one boulder onto an empty square.</source>
        <translation>1回押して、岩1個を何もないマスへ動かします。</translation>
    </message>
    <message>
        <source>One round next to it</source>
        <translation>隣接した1ラウンド</translation>
    </message>
    <message>
        <source>One round of its attacks</source>
        <translation>相手の攻撃1ラウンド</translation>
    </message>
    <message>
        <source>One round of its attacks does %1 on average and at most %2</source>
        <translation>相手の1ラウンドの攻撃は平均%1、最大%2です</translation>
    </message>
    <message>
        <source>One try of its spell</source>
        <translation>呪文の試行1回</translation>
    </message>
    <message>
        <source>One try of its spell, from the next square; its blows are left out.</source>
        <translation>隣のマスからの詠唱1回分です。打撃は含みません。</translation>
    </message>
    <message>
        <source>One wrap attack hits, from the water, while you are on land.</source>
        <translation>あなたは陸にいて、水中からの巻きつき攻撃が1回命中するものとします。</translation>
    </message>
    <message>
        <source>Only a magical bag or a wand of cancellation sets it off</source>
        <translation>爆発させるのは魔法の鞄かwand of cancellationだけ</translation>
    </message>
    <message>
        <source>Only adult dragons leave scales</source>
        <translation>鱗を残すのは成体のドラゴンだけ</translation>
    </message>
    <message>
        <source>Only against</source>
        <translation>特効の対象</translation>
    </message>
    <message>
        <source>Only cavemen and orcs may eat their own race</source>
        <translation>同族を食べてよいのは洞窟人とオークだけ</translation>
    </message>
    <message>
        <source>Only fire and cold change this terrain</source>
        <translation>この地形を変えるのは火と冷気だけ</translation>
    </message>
    <message>
        <source>Only fire melts the ice.</source>
        <translation>氷は火でしか溶けません。</translation>
    </message>
    <message>
        <source>Only kinds that you have ruled out fit.</source>
        <translation>合うのは除外済みの種類だけです。</translation>
    </message>
    <message>
        <source>Only the wishes and sacrifices in your notebook have changed the prayer timeout.</source>
        <translation>祈りのタイムアウトを変えたのは、手帳にある願いと捧げ物だけとします。</translation>
    </message>
    <message>
        <source>Only while it is fresh.</source>
        <translation>新鮮な間に限ります。</translation>
    </message>
    <message>
        <source>Only your attack and the monster&apos;s passive answer happen: it gets no move of its own.</source>
        <translation>起きるのは自分の攻撃とモンスターの受動攻撃だけで、相手の手番はありません。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>新しいタブで開く</translation>
    </message>
    <message>
        <source>Or spell</source>
        <translation>または呪文</translation>
    </message>
    <message>
        <source>Or the wand or horn</source>
        <translation>または杖やホルン</translation>
    </message>
    <message>
        <source>Or until a dragon comes or the throne is exhausted</source>
        <translation>またはドラゴンが来るか、玉座の効果が尽きるまで</translation>
    </message>
    <message>
        <source>Or until it explodes</source>
        <translation>または爆発するまで</translation>
    </message>
    <message>
        <source>Or until it goes off</source>
        <translation>または発動するまで</translation>
    </message>
    <message>
        <source>Or until the djinni comes out</source>
        <translation>またはジンが出るまで</translation>
    </message>
    <message>
        <source>Or until the fountain is gone</source>
        <translation>または泉がなくなるまで</translation>
    </message>
    <message>
        <source>Or until the ring comes up</source>
        <translation>または指輪が出るまで</translation>
    </message>
    <message>
        <source>Or until the sink becomes a fountain</source>
        <translation>または流し台が泉になるまで</translation>
    </message>
    <message>
        <source>Or until the throne vanishes</source>
        <translation>または玉座が消えるまで</translation>
    </message>
    <message>
        <source>Oracle level</source>
        <translation>神託所の階</translation>
    </message>
    <message>
        <source>Orcus Town</source>
        <translation>Orcusの町</translation>
    </message>
    <message>
        <source>Orcus-town</source>
        <translation>Orcusの町</translation>
    </message>
    <message>
        <source>Ordinary pushes cannot do it. It does not follow a boulder through a door or rolling into another, or the freer moves that are allowed once every hole is filled.</source>
        <translation>普通に押すだけでは解けません。扉を通る岩や転がって別の岩に当たる岩、穴をすべて埋めた後に許される自由な動きは考慮していません。</translation>
    </message>
    <message>
        <source>Other carried items that are not fully known count as uncursed, and as the heaviest kind that they may be.</source>
        <translation>その他の未識別の持ち物は、呪われておらず、候補の中で最も重い種類であるとみなします。</translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation>その他の形式</translation>
    </message>
    <message>
        <source>Otherwise, %1: %2 to %3.</source>
        <translation>それ以外の場合、%1：%2～%3。</translation>
    </message>
    <message>
        <source>Otherwise, %1: %2.</source>
        <translation>それ以外の場合、%1：%2。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Own attributes and their peaks</source>
        <translation>本来の能力値とその最高値</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Pages audited: %1. In need of work: %2. Cells checked: %3. Wrong: %4. Places skipped: %5.</source>
        <translation>点検したページ：%1。要修正：%2。確認したセル：%3。誤り：%4。飛ばした箇所：%5。</translation>
    </message>
    <message>
        <source>Pages checked against the game of their own title or version tag: %1.</source>
        <translation>タイトルやバージョンタグが示すゲームと照合したページ：%1。</translation>
    </message>
    <message>
        <source>Pages in need of work</source>
        <translation>修正が必要なページ</translation>
    </message>
    <message>
        <source>Pages read: %1</source>
        <translation>読み込んだページ：%1</translation>
    </message>
    <message>
        <source>Pages that cannot be read</source>
        <translation>読み込めないページ</translation>
    </message>
    <message>
        <source>Pages that cannot be read: %1.</source>
        <translation>読み込めないページ：%1。</translation>
    </message>
    <message>
        <source>Pages: %1 of %2</source>
        <translation>%2ページ中%1ページ</translation>
    </message>
    <message>
        <source>Partial match</source>
        <translation>部分一致</translation>
    </message>
    <message>
        <source>Passing trouble</source>
        <translation>一時的な不調</translation>
    </message>
    <message>
        <source>Paste a page&apos;s wikitext here.</source>
        <translation>ページのウィキテキストをここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste from the game</source>
        <translation>ゲームから貼り付け</translation>
    </message>
    <message>
        <source>Paste or describe your hero, and the answers appear here. Every what-if question then starts from this hero.</source>
        <translation>キャラクターを貼り付けるか入力すると、ここに回答が表示されます。以後、「もしも」の質問はすべてこのキャラクターを前提にします。</translation>
    </message>
    <message>
        <source>Paste the game&apos;s screen to go on from where you stand.</source>
        <translation>ゲームの画面を貼り付けると、今の局面から続けられます。</translation>
    </message>
    <message>
        <source>Paste your inventory, see your risks</source>
        <translation>持ち物を貼り付けて危険を確認</translation>
    </message>
    <message>
        <source>Paste your inventory, your status lines or a whole dumplog here.</source>
        <translation>持ち物、ステータス行、またはダンプログ全体をここに貼り付けてください。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Penalty for %1: %2</source>
        <translation>%1によるペナルティ：%2</translation>
    </message>
    <message>
        <source>Pin this answer</source>
        <translation>この回答を固定</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>固定中：%1</translation>
    </message>
    <message>
        <source>Piously aligned</source>
        <translation>敬虔</translation>
    </message>
    <message>
        <source>Pits that you must fill: %1. Boulders that could still reach one: at most %2.</source>
        <translation>埋める必要のある落し穴：%1。まだ落し穴まで運べる岩：最大%2。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>精霊界</translation>
    </message>
    <message>
        <source>Plane of Air</source>
        <translation>風の精霊界</translation>
    </message>
    <message>
        <source>Plane of Earth</source>
        <translation>地の精霊界</translation>
    </message>
    <message>
        <source>Plane of Fire</source>
        <translation>火の精霊界</translation>
    </message>
    <message>
        <source>Plane of Water</source>
        <translation>水の精霊界</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>精霊界</translation>
    </message>
    <message>
        <source>Point at a square to name it, or press ; on the map and move the cursor.</source>
        <translation>マスを指すと名前が出ます。地図上で ; を押してカーソルを動かすこともできます。</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>失うポイント</translation>
    </message>
    <message>
        <source>Points of enchantment</source>
        <translation>強化値の量</translation>
    </message>
    <message>
        <source>Points of the attribute lost</source>
        <translation>その能力値の低下量</translation>
    </message>
    <message>
        <source>Points that the scroll is worth</source>
        <translation>巻物による変化量</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>毒が塗ってある</translation>
    </message>
    <message>
        <source>Polymorph control asks you first, and you decline.</source>
        <translation>変化制御で先に確認され、断るものとします。</translation>
    </message>
    <message>
        <source>Polymorphed into</source>
        <translation>変化後の姿</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>水たまり</translation>
    </message>
    <message>
        <source>Pools next to it</source>
        <translation>隣接する水たまりの数</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>Potions of one kind do not mix</source>
        <translation>同じ種類の薬は混ざらない</translation>
    </message>
    <message>
        <source>Prayer would fix %1: %2.</source>
        <translation>祈りで「%1」が解決する確率：%2。</translation>
    </message>
    <message>
        <source>Prayer would fix a major trouble: %1.</source>
        <translation>祈りで重大なトラブルが解決する確率：%1。</translation>
    </message>
    <message>
        <source>Praying and offering</source>
        <translation>祈る、捧げる</translation>
    </message>
    <message>
        <source>Precaution</source>
        <translation>対策</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Previous push</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>Price identification</source>
        <translation>値段識別</translation>
    </message>
    <message>
        <source>Price of one</source>
        <translation>1個の値段</translation>
    </message>
    <message>
        <source>Price tables</source>
        <translation>価格表</translation>
    </message>
    <message>
        <source>Prices in a shop</source>
        <translation>店の値段</translation>
    </message>
    <message>
        <source>Prices of unidentified items of the class %1, at Charisma %2</source>
        <translation>分類%1の未識別アイテムの値段（魅力%2）</translation>
    </message>
    <message>
        <source>Printing calls: %1. Without an entry: %2, of which another entry claims %3.</source>
        <translation>出力の呼び出し：%1。項目のないもの：%2、うち別の項目に該当するもの：%3。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>特性</translation>
    </message>
    <message>
        <source>Protection %1, as your armor class suggests</source>
        <translation>ACから推定して、守りは%1</translation>
    </message>
    <message>
        <source>Protection afterwards</source>
        <translation>その後の守り</translation>
    </message>
    <message>
        <source>Protection from shape changers holds it in human shape</source>
        <translation>耐変化怪物の効果で人の姿のままになる</translation>
    </message>
    <message>
        <source>Protection from shape changers keeps the help away</source>
        <translation>耐変化怪物の効果で仲間は来ない</translation>
    </message>
    <message>
        <source>Protection takes %1 to %2 gold</source>
        <translation>守りには金貨%1～%2枚が必要</translation>
    </message>
    <message>
        <source>Punished</source>
        <translation>罰を受けている</translation>
    </message>
    <message>
        <source>Push by push, from wherever you stand</source>
        <translation>どの局面からでも1手ずつ</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>押す回数</translation>
    </message>
    <message>
        <source>Pushes: %1.</source>
        <translation>押す回数：%1。</translation>
    </message>
    <message>
        <source>Pushing from two squares away, you are clear of the splash</source>
        <translation>2マス離れて押せば、しぶきはかからない</translation>
    </message>
    <message>
        <source>Put %1 in %2</source>
        <translation>%1を%2に入れる</translation>
    </message>
    <message>
        <source>Put %1 in an oilskin sack</source>
        <translation>%1をoilskin sackに入れる</translation>
    </message>
    <message>
        <source>Put it on</source>
        <translation>身につける</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Quest artifact</source>
        <translation>クエストアーティファクト</translation>
    </message>
    <message>
        <source>Quest, goal</source>
        <translation>クエスト・最終階</translation>
    </message>
    <message>
        <source>Quest, home</source>
        <translation>クエスト・故郷</translation>
    </message>
    <message>
        <source>Quest, locate</source>
        <translation>クエスト・中間階</translation>
    </message>
    <message>
        <source>Quest, lower filler</source>
        <translation>クエスト・下層</translation>
    </message>
    <message>
        <source>Quest, upper filler</source>
        <translation>クエスト・上層</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>種族</translation>
    </message>
    <message>
        <source>Ranges and cases span whatever is unknown: curse status, identity and status.</source>
        <translation>範囲とケースは、不明な点（祝呪、正体、状態）をすべて含みます。</translation>
    </message>
    <message>
        <source>Read one</source>
        <translation>1枚読む</translation>
    </message>
    <message>
        <source>Read while confused, any scroll turns scales into a shield</source>
        <translation>混乱中に読むと、どの巻物でも鱗が盾になる</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only catches fire in your hands</source>
        <translation>混乱中に読むと、巻物が手の中で燃えるだけ</translation>
    </message>
    <message>
        <source>Read while confused, the scroll only gives or takes erodeproofing</source>
        <translation>混乱中に読むと、巻物は劣化防止を付けるか外すだけ</translation>
    </message>
    <message>
        <source>Read while confused, the scroll takes erodeproofing, or gives it if cursed</source>
        <translation>混乱中に読むと劣化防止を取り除き、巻物が呪われていれば付与する</translation>
    </message>
    <message>
        <source>Read: this rule was read from the game&apos;s source, and not checked against play.</source>
        <translation>ソース読解：このルールはゲームのソースから読み取ったもので、実際のプレイでは確認していません。</translation>
    </message>
    <message>
        <source>Recharges</source>
        <translation>充填回数</translation>
    </message>
    <message>
        <source>Redirects, talk pages and others that are no articles: %1.</source>
        <translation>リダイレクト、トークページなど記事以外のページ：%1。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>Reflection or shock resistance stops the lightning; only disintegration resistance stops the beam</source>
        <translation>稲妻は反射か電撃への耐性で防げるが、光線は分解への耐性でしか防げない</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>すべて却下</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下済み</translation>
    </message>
    <message>
        <source>Relative probability</source>
        <translation>相対確率</translation>
    </message>
    <message>
        <source>Religion</source>
        <translation>信仰</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove any curse from %1</source>
        <translation>%1の呪いを（あれば）解く</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>Remove the saved hero %1?</source>
        <translation>保存済みのキャラクター%1を削除しますか？</translation>
    </message>
    <message>
        <source>Reopen closed tab</source>
        <translation>閉じたタブを開き直す</translation>
    </message>
    <message>
        <source>Replace the saved hero %1?</source>
        <translation>保存済みのキャラクター%1を置き換えますか？</translation>
    </message>
    <message>
        <source>Replace the saved question %1?</source>
        <translation>保存済みの質問%1を置き換えますか？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Resistances</source>
        <translation>耐性</translation>
    </message>
    <message>
        <source>Resistances conveyed</source>
        <translation>得られる耐性</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>結果：%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>計算結果</translation>
    </message>
    <message>
        <source>Revived before</source>
        <translation>蘇生したことがある</translation>
    </message>
    <message>
        <source>Ride a flying steed</source>
        <translation>飛べるペットに乗る</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Ring or amulet</source>
        <translation>指輪または魔除け</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Rocks that fall in place of a boulder</source>
        <translation>岩の代わりに落ちる石の数</translation>
    </message>
    <message>
        <source>Rogue level</source>
        <translation>ローグ階</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Rolls within one go:</source>
        <translation>1回の試行での判定：</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>Rooms and altars</source>
        <translation>部屋と祭壇</translation>
    </message>
    <message>
        <source>Rows left out for %1: %2. The first because of this: %3.</source>
        <translation>%1で除外した行：%2。最初の行の理由：%3。</translation>
    </message>
    <message>
        <source>Rows missing</source>
        <translation>不足している行</translation>
    </message>
    <message>
        <source>Rows that a table lacks</source>
        <translation>表に足りない行</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>%2行中%1行</translation>
    </message>
    <message>
        <source>Rusty, burnt or cracked</source>
        <translation>錆・焦げ・ひび</translation>
    </message>
    <message>
        <source>Sacks around it</source>
        <translation>包んでいる袋の数</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>Safest next test</source>
        <translation>次の最も安全なテスト</translation>
    </message>
    <message>
        <source>Satiated, with nutrition %1 or more</source>
        <translation>満腹で、栄養が%1以上</translation>
    </message>
    <message>
        <source>Satiated, with nutrition %1 to %2</source>
        <translation>満腹で、栄養が%1～%2</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>土曜日</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a year as .ics…</source>
        <translation>1年分を.icsで保存…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNGで保存…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save question</source>
        <translation>質問を保存</translation>
    </message>
    <message>
        <source>Save the changed pages as a dump…</source>
        <translation>変更したページをダンプとして保存…</translation>
    </message>
    <message>
        <source>Saved heroes</source>
        <translation>保存したキャラクター</translation>
    </message>
    <message>
        <source>Saved questions</source>
        <translation>保存した質問</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>保存しました：%1</translation>
    </message>
    <message>
        <source>Saves you</source>
        <translation>助かる確率</translation>
    </message>
    <message>
        <source>Saving gives back what Friday the 13th took</source>
        <translation>セーブすると13日の金曜日に下がった分が戻る</translation>
    </message>
    <message>
        <source>Saving takes back the full moon&apos;s Luck</source>
        <translation>セーブすると満月の分の運がなくなる</translation>
    </message>
    <message>
        <source>Scales become mail, and gain a point only from a blessed scroll</source>
        <translation>鱗は鱗鎧になり、祝福された巻物の場合だけ1上がる</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>Scrolls</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>Scrolls, spellbooks and potions outside a container may burn.</source>
        <translation>入れ物の外の巻物、魔法書、薬は燃えることがあります。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search names, messages and questions (%1)</source>
        <translation>名前、メッセージ、質問を検索（%1）</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Searching. Budget used: %1%</source>
        <translation>探索中。上限に対する使用量：%1%</translation>
    </message>
    <message>
        <source>Second weapon</source>
        <translation>2本目の武器</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>関連項目</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売値</translation>
    </message>
    <message>
        <source>Sell, low offer</source>
        <translation>売値（安値）</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>要設定：%1</translation>
    </message>
    <message>
        <source>Shape of a were-creature</source>
        <translation>獣人の姿</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>She blesses the sword of a lawful hero, and curses any other</source>
        <translation>秩序の者の剣は祝福され、それ以外は呪われる</translation>
    </message>
    <message>
        <source>Shop stock, gems in the rock, what monsters carry and what a level&apos;s plan names are made in other ways.</source>
        <translation>店の商品、岩盤の中の宝石、モンスターの持ち物、階の設計で指定された物は別の方法で生成されます。</translation>
    </message>
    <message>
        <source>Shopkeepers offer half, or a third to tourists and dunces</source>
        <translation>店主の提示額は半額で、観光客や間抜けには3分の1</translation>
    </message>
    <message>
        <source>Shopping, wishing and making</source>
        <translation>買う、願う、作る</translation>
    </message>
    <message>
        <source>Should I try it?</source>
        <translation>試しても大丈夫？</translation>
    </message>
    <message>
        <source>Should I try it? %1</source>
        <translation>試しても大丈夫？ %1</translation>
    </message>
    <message>
        <source>Should I try this unknown one?</source>
        <translation>この未識別の品を試しても大丈夫？</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show all %1 rows</source>
        <translation>全%1行を表示</translation>
    </message>
    <message>
        <source>Show that answer</source>
        <translation>その回答を表示</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>サイドバー</translation>
    </message>
    <message>
        <source>Silver and blessed weapons do extra damage to it.</source>
        <translation>銀の武器と祝福された武器は追加ダメージを与えます。</translation>
    </message>
    <message>
        <source>Silver ring</source>
        <translation>銀の指輪</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Skill advances bought</source>
        <translation>スキルを上げた回数</translation>
    </message>
    <message>
        <source>Skill advances that it undoes</source>
        <translation>取り消されるスキル上昇の数</translation>
    </message>
    <message>
        <source>Skill in its school</source>
        <translation>その系統のスキル</translation>
    </message>
    <message>
        <source>Skill in riding</source>
        <translation>騎乗のスキル</translation>
    </message>
    <message>
        <source>Skill in the second weapon</source>
        <translation>2本目の武器のスキル</translation>
    </message>
    <message>
        <source>Skill in two-weapon combat</source>
        <translation>二刀流のスキル</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>飛ばした箇所</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>装備部位</translation>
    </message>
    <message>
        <source>Slot letter</source>
        <translation>持ち物の文字</translation>
    </message>
    <message>
        <source>Slots dropped at random until the load is light enough</source>
        <translation>十分軽くなるまでにランダムに落とす品数</translation>
    </message>
    <message>
        <source>Snare it with a bullwhip</source>
        <translation>bullwhipで絡め取る</translation>
    </message>
    <message>
        <source>Snaring needs Dexterity 15, or 6 for an Archeologist, and more when fumbling</source>
        <translation>絡め取るには素早さ15（考古学者は6）が必要で、不器用な状態ではさらに必要</translation>
    </message>
    <message>
        <source>Snaring needs levitation</source>
        <translation>絡め取るには浮遊が必要</translation>
    </message>
    <message>
        <source>Snow boots do not slip</source>
        <translation>snow bootsは滑らない</translation>
    </message>
    <message>
        <source>So high an enchantment still gains a point</source>
        <translation>これほど高い強化値でも1上がる</translation>
    </message>
    <message>
        <source>So large a drain is rolled again</source>
        <translation>これほど大きな吸収は振り直される</translation>
    </message>
    <message>
        <source>So late in the game, the timeout is longer by %1</source>
        <translation>ターン数が非常に多いため、待ち時間が%1長くなります</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>倉庫番</translation>
    </message>
    <message>
        <source>Sokoban costs you a point of Luck</source>
        <translation>倉庫番の罰で運が1下がる</translation>
    </message>
    <message>
        <source>Sokoban level 1</source>
        <translation>倉庫番1階</translation>
    </message>
    <message>
        <source>Sokoban level 2</source>
        <translation>倉庫番2階</translation>
    </message>
    <message>
        <source>Sokoban level 3</source>
        <translation>倉庫番3階</translation>
    </message>
    <message>
        <source>Sokoban level 4</source>
        <translation>倉庫番4階</translation>
    </message>
    <message>
        <source>Sokoban solver</source>
        <translation>倉庫番ソルバー</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Solve from where I stand</source>
        <translation>現在の位置から解く</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>解けました。</translation>
    </message>
    <message>
        <source>Some levels forbid teleporting, among them Medusa&apos;s and the Castle.</source>
        <translation>メデューサの階や城など、瞬間移動できない階もあります。</translation>
    </message>
    <message>
        <source>Something covers a hole&apos;s square, so the number of boulders decided whether it is filled.</source>
        <translation>穴のマスが何かで隠れているため、埋まっているかどうかは岩の数から判断しました。</translation>
    </message>
    <message>
        <source>Something good</source>
        <translation>良い効果</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>この列で並べ替え</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>鳴き声</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Space or → goes to the next push, and ← back.</source>
        <translation>スペースか→で次の手へ進み、←で戻ります。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>呪文レベル</translation>
    </message>
    <message>
        <source>Spell school</source>
        <translation>呪文の系統</translation>
    </message>
    <message>
        <source>Spellbook</source>
        <translation>魔法書</translation>
    </message>
    <message>
        <source>Spellbooks</source>
        <translation>魔法書</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>Spells count only if your text lists them. Pets are not known, and sea monsters are left out: see eel-attack.</source>
        <translation>呪文はテキストに載っている場合だけ考慮します。ペットは把握しておらず、海のモンスターは含みません。eel-attackを参照してください。</translation>
    </message>
    <message>
        <source>Spells known</source>
        <translation>覚えている呪文</translation>
    </message>
    <message>
        <source>Spells that you forget</source>
        <translation>忘れる呪文の数</translation>
    </message>
    <message>
        <source>Spells that you know: %1. Skill advances: %2.</source>
        <translation>覚えている呪文：%1。スキルを上げた回数：%2。</translation>
    </message>
    <message>
        <source>Spoilers for %1, worked out from the game&apos;s own rules.</source>
        <translation>ゲーム自体のルールから計算した%1のスポイラーです。</translation>
    </message>
    <message>
        <source>Stack of</source>
        <translation>まとめた個数</translation>
    </message>
    <message>
        <source>Stacks inside</source>
        <translation>中身の品数</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Stairs and portals</source>
        <translation>階段と魔法の入口</translation>
    </message>
    <message>
        <source>Stale for %1</source>
        <translation>%1では古い</translation>
    </message>
    <message>
        <source>Start the game inside tmux first</source>
        <translation>先にtmuxの中でゲームを起動してください</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3.</source>
        <translation>手順%1／%2：%3。</translation>
    </message>
    <message>
        <source>Step in and crawl out</source>
        <translation>水に入って這い上がる</translation>
    </message>
    <message>
        <source>Stone golems have not been genocided.</source>
        <translation>stone golemは虐殺されていません。</translation>
    </message>
    <message>
        <source>Stoning leaves a statue, and no scales</source>
        <translation>石化では彫像が残り、鱗は残らない</translation>
    </message>
    <message>
        <source>Stoning takes a few turns, in which it can be cured.</source>
        <translation>石化には数ターンかかり、その間に治療できます。</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>追跡を停止</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Strength and Constitution lost</source>
        <translation>失う強さと耐久力</translation>
    </message>
    <message>
        <source>Strength beyond 18</source>
        <translation>18を超える強さ</translation>
    </message>
    <message>
        <source>Strength lost</source>
        <translation>失う強さ</translation>
    </message>
    <message>
        <source>Strength lost below 3 costs hit points</source>
        <translation>強さが3を下回る分は体力が減る</translation>
    </message>
    <message>
        <source>Strength rises</source>
        <translation>強さが上がる</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>眩暈</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Such a potion always explodes when it is dipped</source>
        <translation>この種の薬は浸すと必ず爆発する</translation>
    </message>
    <message>
        <source>Such an item never polymorphs</source>
        <translation>この種のアイテムは決して変化しない</translation>
    </message>
    <message>
        <source>Suit under the scales</source>
        <translation>鱗の下の鎧</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>日曜日</translation>
    </message>
    <message>
        <source>Supposing %1</source>
        <translation>仮定：%1</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>範囲計算</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>水泳</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>System shock counts only where it kills you.</source>
        <translation>システムショックは、死に至る場合だけ数えます。</translation>
    </message>
    <message>
        <source>System shock kills it</source>
        <translation>システムショックで死ぬ</translation>
    </message>
    <message>
        <source>System shock: a roll of 0 to 19 beats your Constitution</source>
        <translation>システムショック：0～19の出目が耐久力を上回る</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Take other armor off first</source>
        <translation>先に他の防具を外す</translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Taking %1 off it ends it</source>
        <translation>%1減ってなくなる</translation>
    </message>
    <message>
        <source>Tameness</source>
        <translation>なつき度</translation>
    </message>
    <message>
        <source>Taming and riding</source>
        <translation>手なずける、乗る</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>瞬間移動する</translation>
    </message>
    <message>
        <source>Teleport it away</source>
        <translation>瞬間移動で飛ばす</translation>
    </message>
    <message>
        <source>Teleporting at will needs experience level %1, or the spell</source>
        <translation>任意の瞬間移動には経験レベル%1か呪文が必要</translation>
    </message>
    <message>
        <source>Teleporting at will takes enough experience, power, Strength and food.</source>
        <translation>任意の瞬間移動には、十分な経験、魔力、強さ、満腹度が必要です。</translation>
    </message>
    <message>
        <source>Teleporting needs %1 power</source>
        <translation>瞬間移動には魔力%1が必要</translation>
    </message>
    <message>
        <source>Teleporting needs Strength %1</source>
        <translation>瞬間移動には強さ%1が必要</translation>
    </message>
    <message>
        <source>Teleporting works on this level.</source>
        <translation>この階では瞬間移動できます。</translation>
    </message>
    <message>
        <source>Teleporting works on this level. What finds you while you are helpless is not counted.</source>
        <translation>この階では瞬間移動できます。行動不能の間に襲ってくるものは含みません。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrain: %1. Place: %2.</source>
        <translation>地形：%1。場所：%2。</translation>
    </message>
    <message>
        <source>Tests of items</source>
        <translation>アイテムのテスト</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>That artifact does not exist yet.</source>
        <translation>そのアーティファクトはまだ存在しません。</translation>
    </message>
    <message>
        <source>That dragon is genocided</source>
        <translation>そのドラゴンは虐殺済み</translation>
    </message>
    <message>
        <source>That food cannot make peace with this monster</source>
        <translation>その食べ物ではこのモンスターをなだめられない</translation>
    </message>
    <message>
        <source>That is if no artifact exists yet but any that you carry; if more do, even unseen, give artifacts.</source>
        <translation>これは、持っているもの以外にアーティファクトがまだ存在しない場合です。未発見でもほかにあるなら、artifacts を指定してください。</translation>
    </message>
    <message>
        <source>That is if you have more than %1 hit points; otherwise death is likelier.</source>
        <translation>これは体力が%1より多い場合です。それ以下なら死ぬ確率はもっと高くなります。</translation>
    </message>
    <message>
        <source>That is if you have not identified it; if you have, give known=yes.</source>
        <translation>これは未識別の場合です。識別済みなら known=yes を指定してください。</translation>
    </message>
    <message>
        <source>That is more than the limit of %1.</source>
        <translation>上限の%1を超えています。</translation>
    </message>
    <message>
        <source>That is once it is cast, and your chance to cast it is %1.</source>
        <translation>これは呪文が成功した場合で、成功率は%1です。</translation>
    </message>
    <message>
        <source>That may be too little.</source>
        <translation>それでは足りないかもしれません。</translation>
    </message>
    <message>
        <source>That price is to</source>
        <translation>値段の種類</translation>
    </message>
    <message>
        <source>That screen is left out: Farlook is following %1, and has a later one.</source>
        <translation>その画面は使いません。Farlookは%1を追跡中で、より新しい画面があります。</translation>
    </message>
    <message>
        <source>That species is not to be had so, and a random one comes</source>
        <translation>その種はこの方法では得られず、ランダムな種になる</translation>
    </message>
    <message>
        <source>That stuns you</source>
        <translation>それで眩暈がする</translation>
    </message>
    <message>
        <source>The 50 of 18/50; 100 for 18/**</source>
        <translation>18/50なら50、18/**なら100</translation>
    </message>
    <message>
        <source>The Amulet and the invocation items are not buried, and need no digging.</source>
        <translation>イェンダーの魔除けと儀式のアイテムは埋まらないため、掘る必要はありません。</translation>
    </message>
    <message>
        <source>The Amulet drains too much of your energy</source>
        <translation>イェンダーの魔除けに魔力を奪われすぎる</translation>
    </message>
    <message>
        <source>The Amulet holds you back</source>
        <translation>イェンダーの魔除けに引き止められる</translation>
    </message>
    <message>
        <source>The Amulet holds you in place</source>
        <translation>イェンダーの魔除けにその場に留められる</translation>
    </message>
    <message>
        <source>The Amulet of Yendor may stop the teleport.</source>
        <translation>Amulet of Yendorが瞬間移動を妨げることがあります。</translation>
    </message>
    <message>
        <source>The Amulet of Yendor stops the teleport</source>
        <translation>Amulet of Yendorが瞬間移動を妨げる</translation>
    </message>
    <message>
        <source>The Lady of the Lake notices</source>
        <translation>湖の貴婦人が気づく</translation>
    </message>
    <message>
        <source>The Watch turns on whoever destroys a town&apos;s fountain</source>
        <translation>町の泉を壊した者は見張りに襲われる</translation>
    </message>
    <message>
        <source>The Wizard was killed before that prayer</source>
        <translation>その祈りの前にWizardを倒した</translation>
    </message>
    <message>
        <source>The acid burns you</source>
        <translation>酸で焼かれる</translation>
    </message>
    <message>
        <source>The acid splashes your armor</source>
        <translation>酸が防具にかかる</translation>
    </message>
    <message>
        <source>The acid splashes your weapon</source>
        <translation>酸が武器にかかる</translation>
    </message>
    <message>
        <source>The air currents set it off</source>
        <translation>気流で作動する</translation>
    </message>
    <message>
        <source>The altar has no priest.</source>
        <translation>祭壇に僧侶はいません。</translation>
    </message>
    <message>
        <source>The altar is Moloch&apos;s</source>
        <translation>モーロックの祭壇である</translation>
    </message>
    <message>
        <source>The altar is a temple&apos;s</source>
        <translation>寺院の祭壇である</translation>
    </message>
    <message>
        <source>The amulet of life saving undoes the death, and is used up</source>
        <translation>amulet of life savingが死を取り消し、消滅する</translation>
    </message>
    <message>
        <source>The answer depends on what the game does not show you.</source>
        <translation>答えは、ゲームが表示しない値によって変わります。</translation>
    </message>
    <message>
        <source>The answer depends on what you do not know about your items.</source>
        <translation>回答は、アイテムの未識別の部分によって変わります。</translation>
    </message>
    <message>
        <source>The armor has no object property.</source>
        <translation>防具に追加の特性はありません。</translation>
    </message>
    <message>
        <source>The armor is of its usual material, and has no object property.</source>
        <translation>防具は通常の材質で、追加の特性はありません。</translation>
    </message>
    <message>
        <source>The artifact adds to hit</source>
        <translation>アーティファクトが命中を上げる</translation>
    </message>
    <message>
        <source>The artifact resists</source>
        <translation>アーティファクトが抵抗する</translation>
    </message>
    <message>
        <source>The artifact&apos;s damage</source>
        <translation>アーティファクトのダメージ</translation>
    </message>
    <message>
        <source>The attribute at which the search for a lost point starts</source>
        <translation>失ったポイントを探し始める能力値</translation>
    </message>
    <message>
        <source>The attribute that is tried</source>
        <translation>試される能力値</translation>
    </message>
    <message>
        <source>The attribute that suffers</source>
        <translation>下がる能力値</translation>
    </message>
    <message>
        <source>The axe bites into wood</source>
        <translation>斧が木に食い込む</translation>
    </message>
    <message>
        <source>The beam goes far enough</source>
        <translation>光線が届く</translation>
    </message>
    <message>
        <source>The beast does not take over while you are polymorphed</source>
        <translation>変化している間は獣にならない</translation>
    </message>
    <message>
        <source>The beast takes over, with 1 chance in %1 on each turn</source>
        <translation>毎ターン%1分の1の確率で獣になる</translation>
    </message>
    <message>
        <source>The bite infects you</source>
        <translation>噛まれて感染する</translation>
    </message>
    <message>
        <source>The blast does up to %1 damage</source>
        <translation>衝撃のダメージは最大%1</translation>
    </message>
    <message>
        <source>The blessing burns it</source>
        <translation>祝福が相手を焼く</translation>
    </message>
    <message>
        <source>The blow</source>
        <translation>打撃</translation>
    </message>
    <message>
        <source>The blows themselves, and its chance to change on every turn, are left out.</source>
        <translation>攻撃そのものと、毎ターンの変身の機会は含みません。</translation>
    </message>
    <message>
        <source>The book is destroyed</source>
        <translation>本が壊れる</translation>
    </message>
    <message>
        <source>The book is too faint, and goes blank</source>
        <translation>本の文字が薄れすぎて白紙になる</translation>
    </message>
    <message>
        <source>The book is too worn to hold another spell</source>
        <translation>本が傷みすぎて別の呪文を宿せない</translation>
    </message>
    <message>
        <source>The boomerang stays whole</source>
        <translation>ブーメランは壊れない</translation>
    </message>
    <message>
        <source>The boulder fills the square</source>
        <translation>岩がマスを埋める</translation>
    </message>
    <message>
        <source>The box has no name.</source>
        <translation>情報ボックスに名前がありません。</translation>
    </message>
    <message>
        <source>The box is cursed</source>
        <translation>箱が呪われている</translation>
    </message>
    <message>
        <source>The box is on the floor under you, and is not locked.</source>
        <translation>箱は足元の床にあり、鍵はかかっていません。</translation>
    </message>
    <message>
        <source>The box is trapped</source>
        <translation>箱に罠がある</translation>
    </message>
    <message>
        <source>The box or door is trapped</source>
        <translation>箱または扉に罠がある</translation>
    </message>
    <message>
        <source>The brain feeds yours</source>
        <translation>その脳があなたの脳の糧になる</translation>
    </message>
    <message>
        <source>The bridge misses</source>
        <translation>橋が当たらない</translation>
    </message>
    <message>
        <source>The cell spans several columns.</source>
        <translation>このセルは複数の列にまたがっています。</translation>
    </message>
    <message>
        <source>The chance of a minion is that of turn %1.</source>
        <translation>神の使いが現れる確率は%1ターン目のものです。</translation>
    </message>
    <message>
        <source>The chances are for a random item that is still as the game made it.</source>
        <translation>確率は、生成されたときのままのランダムなアイテムについてのものです。</translation>
    </message>
    <message>
        <source>The chances are for an item made at random outside Gehennom, and unchanged since.</source>
        <translation>確率は、ゲヘナの外でランダムに生成され、その後変化していないアイテムについてのものです。</translation>
    </message>
    <message>
        <source>The change in maximum energy</source>
        <translation>最大魔力の変化</translation>
    </message>
    <message>
        <source>The change in your level</source>
        <translation>レベルの変化</translation>
    </message>
    <message>
        <source>The changed pages must not replace the whole dump. Choose another name.</source>
        <translation>変更したページでダンプ全体を上書きすることはできません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The clipboard holds no message, price, item or screen of %1 that Farlook knows.</source>
        <translation>クリップボードには、Farlookが認識できる%1のメッセージ、値段、アイテム、画面がありません。</translation>
    </message>
    <message>
        <source>The cloak comes undone and falls</source>
        <translation>クロークが外れて落ちる</translation>
    </message>
    <message>
        <source>The clock stands still meanwhile.</source>
        <translation>その間、時計は進まないものとします。</translation>
    </message>
    <message>
        <source>The column may mean something else here.</source>
        <translation>この列はここでは別の意味かもしれません。</translation>
    </message>
    <message>
        <source>The command in the comment does not make the row %1.</source>
        <translation>コメント内のコマンドは行%1を生成しません。</translation>
    </message>
    <message>
        <source>The command in the comment no longer makes this table.</source>
        <translation>コメント内のコマンドは、現在はこの表を生成しません。</translation>
    </message>
    <message>
        <source>The container keeps the water out</source>
        <translation>入れ物が水を防ぐ</translation>
    </message>
    <message>
        <source>The container lets the water in</source>
        <translation>入れ物に水が入る</translation>
    </message>
    <message>
        <source>The corpse gives energy</source>
        <translation>死体から魔力を得る</translation>
    </message>
    <message>
        <source>The corpse is acidic</source>
        <translation>死体は酸性</translation>
    </message>
    <message>
        <source>The corpse is fresh, and not of your own race, a pet or a unicorn.</source>
        <translation>死体は新鮮で、同族、ペット、ユニコーンのものではありません。</translation>
    </message>
    <message>
        <source>The corpse is less than 50 turns old.</source>
        <translation>死体は死後50ターン未満です。</translation>
    </message>
    <message>
        <source>The corpse is of your own race</source>
        <translation>同族の死体である</translation>
    </message>
    <message>
        <source>The corpse is whole, and has never been on ice or found rotten.</source>
        <translation>死体は食べかけではなく、氷の上に置かれたことも、腐っていると判明したこともありません。</translation>
    </message>
    <message>
        <source>The corpse is whole, and the altar has no priest.</source>
        <translation>死体は食べかけではなく、祭壇に僧侶はいません。</translation>
    </message>
    <message>
        <source>The count is granted: a d6 beats it</source>
        <translation>個数がかなえられる：d6がその数を上回る</translation>
    </message>
    <message>
        <source>The courtier is a dragon</source>
        <translation>廷臣がドラゴンである</translation>
    </message>
    <message>
        <source>The curse blinds if Luck is positive, and otherwise falls on the pack</source>
        <translation>運が正なら呪いで盲目になり、そうでなければ持ち物が呪われる</translation>
    </message>
    <message>
        <source>The curse lets it grip</source>
        <translation>呪いのせいでつかまれる</translation>
    </message>
    <message>
        <source>The curse on %1 keeps you from putting on %2.</source>
        <translation>%1が呪われているため、%2を身につけられません。</translation>
    </message>
    <message>
        <source>The curse takes hold of something</source>
        <translation>呪いが何かに取りつく</translation>
    </message>
    <message>
        <source>The cursed container leaks</source>
        <translation>呪われた入れ物に水が漏れ入る</translation>
    </message>
    <message>
        <source>The cursed wand explodes</source>
        <translation>呪われた杖が爆発する</translation>
    </message>
    <message>
        <source>The d20, which hits on %1 or less</source>
        <translation>d20（%1以下で命中）</translation>
    </message>
    <message>
        <source>The damage kills you</source>
        <translation>ダメージで死ぬ</translation>
    </message>
    <message>
        <source>The damage left over strikes one more</source>
        <translation>端数のダメージでもう1品が被害を受ける</translation>
    </message>
    <message>
        <source>The darker, the likelier. A branch, in bold, is shown at the depth of its entrance.</source>
        <translation>色が濃いほど確率が高くなります。分岐は太字で、入口の深さに表示します。</translation>
    </message>
    <message>
        <source>The dart is poisoned</source>
        <translation>投げ矢に毒が塗られている</translation>
    </message>
    <message>
        <source>The deepest level that it can take you to is level %1.</source>
        <translation>飛ばされる先は、最も深くて地下%1階です。</translation>
    </message>
    <message>
        <source>The demon is grateful: 20 less the depth, in 100</source>
        <translation>悪魔が感謝する：100分の（20－深さ）</translation>
    </message>
    <message>
        <source>The dice of healing</source>
        <translation>回復のダイス</translation>
    </message>
    <message>
        <source>The dish washer, once for each sink</source>
        <translation>皿洗い（流し台ごとに1回）</translation>
    </message>
    <message>
        <source>The djinni has come out</source>
        <translation>ジンが出てきた</translation>
    </message>
    <message>
        <source>The djinni&apos;s mood</source>
        <translation>ジンの機嫌</translation>
    </message>
    <message>
        <source>The door gives</source>
        <translation>扉が開く</translation>
    </message>
    <message>
        <source>The door is trapped</source>
        <translation>扉に罠がある</translation>
    </message>
    <message>
        <source>The dragon carries nothing, and is neither a clone nor a shapeshifter.</source>
        <translation>ドラゴンは何も持っておらず、分身でも変身した別のモンスターでもありません。</translation>
    </message>
    <message>
        <source>The dragon is neither tame nor summoned: a pet leaves no scales in this game.</source>
        <translation>ドラゴンはペットでも召喚されたものでもありません。このゲームではペットは鱗を残しません。</translation>
    </message>
    <message>
        <source>The dragon leaves scales</source>
        <translation>ドラゴンが鱗を残す</translation>
    </message>
    <message>
        <source>The dragon was not summoned: a summoned one leaves nothing in this game.</source>
        <translation>ドラゴンは召喚されたものではありません。このゲームでは召喚されたものは何も残しません。</translation>
    </message>
    <message>
        <source>The drain backs up, with a ring the first time</source>
        <translation>排水が逆流し、初回は指輪が出る</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <translation>ダンジョン</translation>
    </message>
    <message>
        <source>The dungeon level is then the deepest that you have reached</source>
        <translation>その場合、階は到達した最深階とする</translation>
    </message>
    <message>
        <source>The earlier hero is saved as %1.</source>
        <translation>以前のキャラクターは%1として保存しました。</translation>
    </message>
    <message>
        <source>The enchantment is not known, and is taken to be +0, for: %1.</source>
        <translation>次のアイテムは強化値が不明なため、+0とみなします：%1。</translation>
    </message>
    <message>
        <source>The exact fractions are too long to work out, so each chance is rounded, by at most %1.</source>
        <translation>正確な分数は長すぎて計算できないため、各確率は丸めてあります。誤差は最大%1です。</translation>
    </message>
    <message>
        <source>The exact odds would take too long.</source>
        <translation>正確な確率の計算には時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>The explosion does up to %1 damage</source>
        <translation>爆発は最大%1のダメージを与える</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>The figures are the same as in %1.</source>
        <translation>数値は%1と同じです。</translation>
    </message>
    <message>
        <source>The fireball goes far enough</source>
        <translation>火の玉が届く</translation>
    </message>
    <message>
        <source>The first bite of a lizard or an acidic corpse stops stoning</source>
        <translation>トカゲや酸性の死体は、最初の一口で石化を止めます</translation>
    </message>
    <message>
        <source>The force acts</source>
        <translation>謎の力が働く</translation>
    </message>
    <message>
        <source>The force acts only on stairs within Gehennom</source>
        <translation>謎の力はゲヘナ内の階段でしか働かない</translation>
    </message>
    <message>
        <source>The force never acts within three levels of the Sanctum</source>
        <translation>聖域から3階以内では謎の力は働かない</translation>
    </message>
    <message>
        <source>The form expires, or you ask for this one in a second, controlled polymorph</source>
        <translation>変化が時間切れになるか、2回目の制御された変化でこの姿を選びます</translation>
    </message>
    <message>
        <source>The form is one of your own race</source>
        <translation>その姿は自分と同じ種族である</translation>
    </message>
    <message>
        <source>The fountain dries up</source>
        <translation>泉が干上がる</translation>
    </message>
    <message>
        <source>The fountain has not yet given a gem or coins.</source>
        <translation>泉から宝石や金貨はまだ出ていません。</translation>
    </message>
    <message>
        <source>The full moon adds 1 to Luck</source>
        <translation>満月で運が1上がる</translation>
    </message>
    <message>
        <source>The full moon&apos;s Luck ends with it</source>
        <translation>満月が終わるとその分の運もなくなる</translation>
    </message>
    <message>
        <source>The further blasts</source>
        <translation>続く爆発</translation>
    </message>
    <message>
        <source>The game gives a mundane item in place of this one</source>
        <translation>代わりに平凡なアイテムが与えられる</translation>
    </message>
    <message>
        <source>The game has made no artifact but those that you carry.</source>
        <translation>所持しているもの以外にアーティファクトは生成されていません。</translation>
    </message>
    <message>
        <source>The game has no such level</source>
        <translation>ゲームにその階はない</translation>
    </message>
    <message>
        <source>The game is now %1.</source>
        <translation>ゲームを%1に切り替えました。</translation>
    </message>
    <message>
        <source>The game keeps a holiday: %1</source>
        <translation>ゲーム内の祝日：%1</translation>
    </message>
    <message>
        <source>The game lists what a corpse conveys, but eating it may give none of that, and may not be safe.</source>
        <translation>ゲームには死体から得られる能力の一覧がありますが、食べても何も得られないことがあり、安全とも限りません。</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so Farlook cannot weigh these.</source>
        <translation>この種のアイテムはランダムには生成されないため、Farlookは確率を付けられません。</translation>
    </message>
    <message>
        <source>The game makes no such item at random, so the kinds that fit count as equally likely.</source>
        <translation>このようなアイテムはランダムには生成されないため、合う種類はすべて同じ確率とみなします。</translation>
    </message>
    <message>
        <source>The game shows ~ as ^. You can walk over it, and a boulder pushed onto it rolls on by itself.</source>
        <translation>~はゲームでは^と表示されます。上を歩くことができ、そこへ押した岩はひとりでに転がっていきます。</translation>
    </message>
    <message>
        <source>The game was started or restored on that date, since it looks at the calendar only then.</source>
        <translation>ゲームは開始時と再開時にしか暦を見ないため、その日に開始または再開したものとします。</translation>
    </message>
    <message>
        <source>The game&apos;s moon is full on %1</source>
        <translation>%1はゲーム内で満月</translation>
    </message>
    <message>
        <source>The game&apos;s moon is new on %1</source>
        <translation>%1はゲーム内で新月</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not full on %1</source>
        <translation>%1はゲーム内で満月ではない</translation>
    </message>
    <message>
        <source>The game&apos;s moon is not new on %1</source>
        <translation>%1はゲーム内で新月ではない</translation>
    </message>
    <message>
        <source>The game&apos;s moon, and Fridays the 13th</source>
        <translation>ゲーム内の月と13日の金曜日</translation>
    </message>
    <message>
        <source>The gas has no effect on you</source>
        <translation>ガスは効かない</translation>
    </message>
    <message>
        <source>The gas lingers as a cloud</source>
        <translation>ガスが雲になって残る</translation>
    </message>
    <message>
        <source>The god abhors your undead form</source>
        <translation>神がアンデッドの姿を忌み嫌う</translation>
    </message>
    <message>
        <source>The god&apos;s wrath, on a die of %1 sides</source>
        <translation>神の怒り（%1面ダイス）</translation>
    </message>
    <message>
        <source>The grease keeps the water off, but washes away</source>
        <translation>脂は水をはじくが、流れ落ちる</translation>
    </message>
    <message>
        <source>The grease protects it, and wears off</source>
        <translation>脂が守り、はがれ落ちる</translation>
    </message>
    <message>
        <source>The grease washes off</source>
        <translation>脂が流れ落ちる</translation>
    </message>
    <message>
        <source>The grease wears off</source>
        <translation>脂が落ちる</translation>
    </message>
    <message>
        <source>The hallucination shows only while you are without what resists it.</source>
        <translation>幻覚は、それを防ぐ物がない間だけ現れます。</translation>
    </message>
    <message>
        <source>The heat of the lava</source>
        <translation>溶岩の熱</translation>
    </message>
    <message>
        <source>The hiss petrifies</source>
        <translation>鳴き声で石化する</translation>
    </message>
    <message>
        <source>The hit point that it regains every 20 turns is left out.</source>
        <translation>相手が20ターンごとに回復する体力1は含めていません。</translation>
    </message>
    <message>
        <source>The hit points are your form&apos;s. Your own body gains its usual share as well.</source>
        <translation>体力は今の姿のものです。本来の体も通常どおり増えます。</translation>
    </message>
    <message>
        <source>The ice melts to moat.</source>
        <translation>氷は溶けると堀になります。</translation>
    </message>
    <message>
        <source>The ice melts to pool.</source>
        <translation>氷は溶けると水たまりになります。</translation>
    </message>
    <message>
        <source>The iron ball falls on your head</source>
        <translation>鉄球が頭に落ちてくる</translation>
    </message>
    <message>
        <source>The item has at least one charge.</source>
        <translation>アイテムの使用回数は1以上残っています。</translation>
    </message>
    <message>
        <source>The item is light and alone on its square, with land all around.</source>
        <translation>アイテムは軽く、そのマスに1つだけあり、周りはすべて陸地です。</translation>
    </message>
    <message>
        <source>The item is worth %1</source>
        <translation>アイテムの価値は%1</translation>
    </message>
    <message>
        <source>The item lies alone and is hit once. In a pile each item fares the same, but a golem is likelier and uses up others.</source>
        <translation>アイテムは単独で置かれ、1回当たるものとします。山積みでも各アイテムの結果は同じですが、ゴーレムが生まれやすく、他のアイテムも消費されます。</translation>
    </message>
    <message>
        <source>The item on the sink resists</source>
        <translation>流し台の上のアイテムが抵抗する</translation>
    </message>
    <message>
        <source>The item resists</source>
        <translation>アイテムが抵抗する</translation>
    </message>
    <message>
        <source>The item rusts</source>
        <translation>アイテムが錆びる</translation>
    </message>
    <message>
        <source>The item shudders</source>
        <translation>アイテムが震える</translation>
    </message>
    <message>
        <source>The item was made at random, and has not been blessed, cursed or changed since.</source>
        <translation>アイテムはランダムに生成され、その後祝福も呪いも変化も受けていません。</translation>
    </message>
    <message>
        <source>The joust</source>
        <translation>騎乗突撃</translation>
    </message>
    <message>
        <source>The keys assume that no monster is in the way. Watch each step, and stop if one fails.</source>
        <translation>キー操作は、モンスターが邪魔をしない前提です。1歩ずつ確かめ、うまくいかなければ止めてください。</translation>
    </message>
    <message>
        <source>The kick has an effect</source>
        <translation>蹴りに効果がある</translation>
    </message>
    <message>
        <source>The kind of lycanthropy</source>
        <translation>獣化病の種類</translation>
    </message>
    <message>
        <source>The knock</source>
        <translation>衝撃</translation>
    </message>
    <message>
        <source>The lamp still holds its djinni, which has room to appear.</source>
        <translation>ランプにはまだジンがいて、現れる空きもあります。</translation>
    </message>
    <message>
        <source>The last key leads into the locked door of the zoo. Be ready before you open it.</source>
        <translation>最後のキーは動物園の鍵のかかった扉に向かいます。開ける前に準備を整えてください。</translation>
    </message>
    <message>
        <source>The last prayer succeeded, and came before turn 100,000.</source>
        <translation>前回の祈りは成功し、100,000ターンより前でした。</translation>
    </message>
    <message>
        <source>The last prayer succeeded.</source>
        <translation>前回の祈りは成功しました。</translation>
    </message>
    <message>
        <source>The last prayer, or the start if you have never prayed</source>
        <translation>前回の祈り。一度も祈っていなければゲーム開始時</translation>
    </message>
    <message>
        <source>The last sitting ended on the day that it began.</source>
        <translation>前回のプレイは、始めた日のうちに終えたものとします。</translation>
    </message>
    <message>
        <source>The least is for %1.</source>
        <translation>最小値は次の場合です：%1。</translation>
    </message>
    <message>
        <source>The level allows mapping, and teleporting unless your branch or your notes say otherwise.</source>
        <translation>この階では魔法の地図が使え、分岐やメモに反しない限り瞬間移動もできます。</translation>
    </message>
    <message>
        <source>The level allows teleporting unless the place or your branch forbids it. You are punished or lame, and know a spell, only if your text shows it.</source>
        <translation>場所や分岐で禁じられていない限り、瞬間移動できる階とします。罰、足の負傷、呪文の習得は、テキストに示されている場合だけ考慮します。</translation>
    </message>
    <message>
        <source>The level counts as depth %1</source>
        <translation>この階は深さ%1として扱われる</translation>
    </message>
    <message>
        <source>The level counts as depth %1, the most that it can in this branch.</source>
        <translation>この階は、この分岐での上限である深さ%1として扱います。</translation>
    </message>
    <message>
        <source>The level counts as depth %1. With the Amulet, give the deepest level reached as the depth.</source>
        <translation>この階は深さ%1として扱います。魔除けを持っている場合は、到達した最深の階を深さに指定してください。</translation>
    </message>
    <message>
        <source>The level forbids teleporting</source>
        <translation>瞬間移動が禁止された階</translation>
    </message>
    <message>
        <source>The level that you come to</source>
        <translation>行き着く階</translation>
    </message>
    <message>
        <source>The life that you drain</source>
        <translation>吸収する生命力</translation>
    </message>
    <message>
        <source>The light sears it</source>
        <translation>光が相手を焦がす</translation>
    </message>
    <message>
        <source>The lightning</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>The luck items carried keep bad Luck from timing out</source>
        <translation>持っている運のアイテムが、負の運の回復を妨げる</translation>
    </message>
    <message>
        <source>The luck items carried keep good Luck from timing out</source>
        <translation>持っている運のアイテムが、正の運の減衰を防ぐ</translation>
    </message>
    <message>
        <source>The machine that runs the game shows the same time as this one: %1.</source>
        <translation>ゲームを動かすマシンの時刻は、このマシンと同じ%1とします。</translation>
    </message>
    <message>
        <source>The magic reaches the bag through any sacks</source>
        <translation>魔力が袋を通り抜けて鞄に届く</translation>
    </message>
    <message>
        <source>The magic works</source>
        <translation>魔法が働く</translation>
    </message>
    <message>
        <source>The marker runs out</source>
        <translation>マーカーのインクが切れる</translation>
    </message>
    <message>
        <source>The meal adds %1 to your nutrition, and at %2 you choke</source>
        <translation>この食事で栄養が%1増え、%2に達すると窒息します</translation>
    </message>
    <message>
        <source>The milky potion holds a ghost</source>
        <translation>ミルク色の薬に幽霊が入っている</translation>
    </message>
    <message>
        <source>The miss wakes it</source>
        <translation>外れた攻撃で目を覚ます</translation>
    </message>
    <message>
        <source>The missile</source>
        <translation>飛び道具</translation>
    </message>
    <message>
        <source>The mixture explodes</source>
        <translation>混合物が爆発する</translation>
    </message>
    <message>
        <source>The moat flows in</source>
        <translation>堀の水が流れ込む</translation>
    </message>
    <message>
        <source>The monster is awake and able to move.</source>
        <translation>モンスターは起きていて、動けます。</translation>
    </message>
    <message>
        <source>The monster is hostile, awake, unhurt, in its own shape and in a clear straight line, and has no items.</source>
        <translation>モンスターは敵対的で、起きていて、無傷で、本来の姿で、遮るもののない直線上におり、アイテムは持っていません。</translation>
    </message>
    <message>
        <source>The monster is hostile, unhurt, in its own shape and in a clear straight line, and has no items.</source>
        <translation>モンスターは敵対的で、無傷で、本来の姿で、遮るもののない直線上におり、アイテムは持っていません。</translation>
    </message>
    <message>
        <source>The monster is hostile, unhurt, in its own shape, on dry floor, and has no items. Armor that it wears is its armor class here.</source>
        <translation>モンスターは敵対的で、無傷で、本来の姿で、乾いた床におり、アイテムは持っていません。着ている防具は、ここではアーマークラスで表します。</translation>
    </message>
    <message>
        <source>The monster is of level %1; it would resist more often at a higher one.</source>
        <translation>モンスターのレベルは%1です。高いほど抵抗されやすくなります。</translation>
    </message>
    <message>
        <source>The monster is within range of thrown food.</source>
        <translation>モンスターは、投げた食べ物が届く範囲にいます。</translation>
    </message>
    <message>
        <source>The monster resists</source>
        <translation>モンスターが抵抗する</translation>
    </message>
    <message>
        <source>The monster&apos;s first attack that does ordinary damage hits, without a weapon.</source>
        <translation>通常のダメージを与える最初の攻撃が、武器なしで命中するものとします。</translation>
    </message>
    <message>
        <source>The monster&apos;s hit points</source>
        <translation>モンスターの体力</translation>
    </message>
    <message>
        <source>The moon and Friday the 13th are fixed when a game is started or restored, and hold until the next restore. Night and midnight are read from the clock all the time. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>月と13日の金曜日はゲームの開始時または再開時に決まり、次の再開まで変わりません。夜と真夜中は常に時計から判定されます。ゲーム内の月は実際の月とは異なります。</translation>
    </message>
    <message>
        <source>The moon and the hour are still as your attributes screen told them.</source>
        <translation>月と時刻は、属性画面に表示されたときのままとします。</translation>
    </message>
    <message>
        <source>The moon does not hinder taming by magic</source>
        <translation>魔法で手なずける場合、月は妨げにならない</translation>
    </message>
    <message>
        <source>The more water is left round the pit, the likelier it floods, with you in it.</source>
        <translation>穴の周りに水が多く残っているほど、あなたが中にいるまま浸水しやすくなります。</translation>
    </message>
    <message>
        <source>The most levels that it may send you down</source>
        <translation>落とされうる最大の階数</translation>
    </message>
    <message>
        <source>The name stands for more than one thing in the game.</source>
        <translation>この名前はゲーム内の複数のものを指します。</translation>
    </message>
    <message>
        <source>The new form fits the armor</source>
        <translation>新しい姿は鎧に合う</translation>
    </message>
    <message>
        <source>The new kind, which is tried three times to be as magical as the old</source>
        <translation>新しい種類（魔法の品かどうかが元と同じになるよう3回まで試す）</translation>
    </message>
    <message>
        <source>The number of items dropped is left out: for this pack it takes too much work.</source>
        <translation>この持ち物では計算量が多すぎるため、落とすアイテムの数は省いています。</translation>
    </message>
    <message>
        <source>The nurse cures that by the end of the meal</source>
        <translation>nurseの効果で、食べ終わるまでに治る</translation>
    </message>
    <message>
        <source>The odds are for each boulder.</source>
        <translation>確率は岩1個あたりのものです。</translation>
    </message>
    <message>
        <source>The odds are for each try.</source>
        <translation>確率は1回あたりのものです。</translation>
    </message>
    <message>
        <source>The odds end where your amulet saves you; if you then fight on, it can kill you for good.</source>
        <translation>確率は魔除けに救われた時点までのものです。その後も戦い続けると、本当に殺されることがあります。</translation>
    </message>
    <message>
        <source>The odds of drinking, reading or wearing it</source>
        <translation>飲む、読む、身につけるときの確率</translation>
    </message>
    <message>
        <source>The offering is worth %1</source>
        <translation>捧げ物の価値は%1</translation>
    </message>
    <message>
        <source>The oilskin cloak keeps the body armor dry</source>
        <translation>oilskin cloakが鎧を濡らさない</translation>
    </message>
    <message>
        <source>The order weighs death, lasting harm and damage against your hit points. A chance in a reason is for one round, breath or spell.</source>
        <translation>順位は、死亡、後に残る被害、体力に対するダメージの大きさで決まります。理由の欄の確率は、1ラウンド、ブレス1回、または呪文1回あたりです。</translation>
    </message>
    <message>
        <source>The page may mean another game or version.</source>
        <translation>このページは別のゲームやバージョンの話かもしれません。</translation>
    </message>
    <message>
        <source>The poison is deadly</source>
        <translation>毒が致命的である</translation>
    </message>
    <message>
        <source>The poison takes effect</source>
        <translation>毒が効く</translation>
    </message>
    <message>
        <source>The poison&apos;s damage</source>
        <translation>毒のダメージ</translation>
    </message>
    <message>
        <source>The pools flow in</source>
        <translation>水たまりの水が流れ込む</translation>
    </message>
    <message>
        <source>The position may still be solvable.</source>
        <translation>この局面はまだ解ける可能性があります。</translation>
    </message>
    <message>
        <source>The potion resists polymorph</source>
        <translation>薬が変化に抵抗する</translation>
    </message>
    <message>
        <source>The potion shatters</source>
        <translation>薬が割れる</translation>
    </message>
    <message>
        <source>The potions counted are those that you dip; with a horn or an amethyst, the one that you dip it into.</source>
        <translation>数えるのは浸す側の薬です。角やアメジストの場合は、浸す先の薬を数えます。</translation>
    </message>
    <message>
        <source>The present enchantment allows a die of %1</source>
        <translation>現在の強化値で決まるダイスの大きさは%1</translation>
    </message>
    <message>
        <source>The present hero has changes that are not saved. Discard them?</source>
        <translation>現在のキャラクターに未保存の変更があります。破棄しますか？</translation>
    </message>
    <message>
        <source>The price is for the whole stack.</source>
        <translation>値段はまとめた全個数分です。</translation>
    </message>
    <message>
        <source>The priest is peaceful, awake and in an intact temple, and no gremlin has stolen your protection.</source>
        <translation>僧侶は友好的で、起きていて、無傷の寺院におり、守りをgremlinに盗まれてはいないものとします。</translation>
    </message>
    <message>
        <source>The priest&apos;s rate for each experience level</source>
        <translation>経験レベル1あたりの僧侶の相場</translation>
    </message>
    <message>
        <source>The quest leader has been killed</source>
        <translation>クエストリーダーを殺した</translation>
    </message>
    <message>
        <source>The random object that the wish starts from</source>
        <translation>願いの元になるランダムなアイテム</translation>
    </message>
    <message>
        <source>The random potion</source>
        <translation>ランダムな薬</translation>
    </message>
    <message>
        <source>The ray goes far enough</source>
        <translation>光線が届く</translation>
    </message>
    <message>
        <source>The ray hits</source>
        <translation>光線が命中する</translation>
    </message>
    <message>
        <source>The ray passes you once. What comes back from a wall is left out, and can hit you again.</source>
        <translation>光線が通るのは1回とします。壁からの跳ね返りは含みませんが、再び当たることがあります。</translation>
    </message>
    <message>
        <source>The ray&apos;s damage</source>
        <translation>光線のダメージ</translation>
    </message>
    <message>
        <source>The ray&apos;s range</source>
        <translation>光線の射程</translation>
    </message>
    <message>
        <source>The recipe gives its better result</source>
        <translation>調合が良い方の結果になる</translation>
    </message>
    <message>
        <source>The report lists what you still need to check yourself.</source>
        <translation>ご自身で確認が必要な箇所はレポートに示してあります。</translation>
    </message>
    <message>
        <source>The rest is too long to show; the odds count all of it.</source>
        <translation>残りは長すぎて表示できませんが、確率にはすべて含まれています。</translation>
    </message>
    <message>
        <source>The ring explodes: 1 in 7 for each plus, and always at -5 or lower</source>
        <translation>指輪が爆発する：プラス1につき7分の1、-5以下では必ず</translation>
    </message>
    <message>
        <source>The rings that you have identified are not silver. If one is, say on which hand.</source>
        <translation>識別済みの指輪は銀製ではないものとします。銀製ならどちらの手かを指定してください。</translation>
    </message>
    <message>
        <source>The row also names %1, and the figure may be about that.</source>
        <translation>この行には%1の名前もあり、数値はそちらのものかもしれません。</translation>
    </message>
    <message>
        <source>The row has more cells than the table has headings.</source>
        <translation>この行のセルは表の見出しより多くなっています。</translation>
    </message>
    <message>
        <source>The row no longer belongs in this table.</source>
        <translation>この行はもうこの表に該当しません。</translation>
    </message>
    <message>
        <source>The rule for each kind agrees with counts from the real game.</source>
        <translation>各種類のルールは、実際のゲームでの集計と一致しています。</translation>
    </message>
    <message>
        <source>The sacrifice that gave a hopeful feeling took next to nothing off the timeout.</source>
        <translation>希望を感じた捧げ物では、タイムアウトはほとんど減らなかったものとします。</translation>
    </message>
    <message>
        <source>The scales meld onto the suit, which is uncursed and gains no enchantment</source>
        <translation>鱗が鎧と融合し、鎧の呪いは解けるが強化値は上がらない</translation>
    </message>
    <message>
        <source>The scales refuse to meld onto this artifact, and nothing changes</source>
        <translation>鱗はこのアーティファクトとは融合せず、何も変わらない</translation>
    </message>
    <message>
        <source>The scroll cannot pick it while your %1 covers it, and goes to another piece.</source>
        <translation>%1に覆われている間は巻物の対象にならず、別の防具が選ばれます。</translation>
    </message>
    <message>
        <source>The scroll changes its kind and leaves its enchantment</source>
        <translation>巻物は種類を変え、強化値は変えない</translation>
    </message>
    <message>
        <source>The scroll does nothing to you or your things.</source>
        <translation>この巻物は自分にも持ち物にも影響しません。</translation>
    </message>
    <message>
        <source>The scroll frees your hand of what is no weapon</source>
        <translation>巻物が、手に貼りついた武器でない物の呪いを解く</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are theirs.</source>
        <translation>巻物は鱗に作用し、結果は鱗についてのものです。</translation>
    </message>
    <message>
        <source>The scroll goes to the scales, and the results are those of the suit under them.</source>
        <translation>巻物は鱗に作用し、結果はその下の鎧についてのものです。</translation>
    </message>
    <message>
        <source>The scroll identifies only itself</source>
        <translation>巻物はそれ自身しか識別しない</translation>
    </message>
    <message>
        <source>The scroll is unidentified</source>
        <translation>巻物は未識別</translation>
    </message>
    <message>
        <source>The scroll picks among all that you wear; to take the rest off first, give alone=yes.</source>
        <translation>巻物は着用中の防具すべてから対象を選びます。ほかを先に外すなら alone=yes を指定してください。</translation>
    </message>
    <message>
        <source>The shaft goes on</source>
        <translation>縦穴がさらに続く</translation>
    </message>
    <message>
        <source>The shape that you shift to may burst or shed this armor.</source>
        <translation>変身後の姿によっては、この防具が壊れたり脱げたりします。</translation>
    </message>
    <message>
        <source>The shock charges the ring</source>
        <translation>電撃が指輪を充填する</translation>
    </message>
    <message>
        <source>The shop deals in the item, has not been robbed and has the cash.</source>
        <translation>店はそのアイテムを扱っていて、盗みに遭っておらず、現金があります。</translation>
    </message>
    <message>
        <source>The shopkeeper is angry</source>
        <translation>店主が怒っている</translation>
    </message>
    <message>
        <source>The silver sears it</source>
        <translation>銀が相手を焼く</translation>
    </message>
    <message>
        <source>The silver sears you</source>
        <translation>銀に焼かれる</translation>
    </message>
    <message>
        <source>The sink has given nothing yet.</source>
        <translation>流し台からはまだ何も出ていません。</translation>
    </message>
    <message>
        <source>The size of the stack</source>
        <translation>まとまりの個数</translation>
    </message>
    <message>
        <source>The smoky potion holds a djinni</source>
        <translation>煙の出る薬にジンが入っている</translation>
    </message>
    <message>
        <source>The span is the square over the moat</source>
        <translation>橋とは堀の上のマスのことです</translation>
    </message>
    <message>
        <source>The species dies out at %1 births</source>
        <translation>この種は%1体生成されると絶滅する</translation>
    </message>
    <message>
        <source>The spell is cast</source>
        <translation>呪文が成功する</translation>
    </message>
    <message>
        <source>The spell may fail.</source>
        <translation>呪文は失敗することがあります。</translation>
    </message>
    <message>
        <source>The spell that it chooses</source>
        <translation>相手が選ぶ呪文</translation>
    </message>
    <message>
        <source>The spikes are poisoned</source>
        <translation>トゲに毒が塗られている</translation>
    </message>
    <message>
        <source>The square is not at the edge of the map, and the level&apos;s own objects are left out.</source>
        <translation>マスはマップの端ではなく、その階に固有のアイテムは含みません。</translation>
    </message>
    <message>
        <source>The square&apos;s real type: Medusa&apos;s sea and Juiblex&apos;s swamp are moat</source>
        <translation>マスの実際の種類。Medusaの海とJuiblexの沼は堀です</translation>
    </message>
    <message>
        <source>The stack fuses into one</source>
        <translation>まとまりが1つに融合する</translation>
    </message>
    <message>
        <source>The stack is struck</source>
        <translation>そのまとまりが被害を受ける</translation>
    </message>
    <message>
        <source>The stealing claw hits; the gremlin&apos;s other attacks are left out.</source>
        <translation>盗みの爪は命中するものとし、グレムリンの他の攻撃は含みません。</translation>
    </message>
    <message>
        <source>The steed is tame, saddled, next to you, not trapped, and of a kind that can be ridden.</source>
        <translation>乗騎はペットで、鞍を着け、隣にいて、罠にかかっておらず、乗れる種類です。</translation>
    </message>
    <message>
        <source>The stones turn back into half as many rocks</source>
        <translation>石が半分の数のrockに戻る</translation>
    </message>
    <message>
        <source>The strength of the flame</source>
        <translation>炎の強さ</translation>
    </message>
    <message>
        <source>The strength of the ray</source>
        <translation>光線の強さ</translation>
    </message>
    <message>
        <source>The strength of the shock</source>
        <translation>電撃の強さ</translation>
    </message>
    <message>
        <source>The sword loses a point of enchantment</source>
        <translation>剣の強化値が1下がる</translation>
    </message>
    <message>
        <source>The thaw is due by then</source>
        <translation>そのときまでに溶ける時期が来る</translation>
    </message>
    <message>
        <source>The throne cannot vanish once you have left it</source>
        <translation>玉座を離れた後は、玉座は消えない</translation>
    </message>
    <message>
        <source>The throne gives out</source>
        <translation>玉座の効果が尽きる</translation>
    </message>
    <message>
        <source>The throne has an effect</source>
        <translation>玉座の効果が起きる</translation>
    </message>
    <message>
        <source>The throne is fresh, has no container on it, and stands in an open room of the main dungeon.</source>
        <translation>玉座は未使用で、上に入れ物はなく、メインダンジョンの開けた部屋にあります。</translation>
    </message>
    <message>
        <source>The throne vanishes</source>
        <translation>玉座が消える</translation>
    </message>
    <message>
        <source>The time is in the zone that the game&apos;s timezone option sets.</source>
        <translation>時刻はゲームの timezone オプションで設定したタイムゾーンのものです。</translation>
    </message>
    <message>
        <source>The timeout falls by 1 each turn</source>
        <translation>タイムアウトは1ターンごとに1減る</translation>
    </message>
    <message>
        <source>The timeout has run down that far</source>
        <translation>タイムアウトがそこまで減っている</translation>
    </message>
    <message>
        <source>The timeout starts at %1</source>
        <translation>タイムアウトの初期値は%1</translation>
    </message>
    <message>
        <source>The touch hits; the bite is left out.</source>
        <translation>接触攻撃は命中するものとし、噛みつきは含みません。</translation>
    </message>
    <message>
        <source>The touch of death works</source>
        <translation>死の接触が効く</translation>
    </message>
    <message>
        <source>The trap does nothing to you.</source>
        <translation>この罠の影響は受けません。</translation>
    </message>
    <message>
        <source>The trap explodes</source>
        <translation>罠が爆発する</translation>
    </message>
    <message>
        <source>The trap has run out</source>
        <translation>罠が弾切れである</translation>
    </message>
    <message>
        <source>The trap polymorphs your iron footwear in place of you</source>
        <translation>罠が身代わりに鉄の靴を変化させる</translation>
    </message>
    <message>
        <source>The turn counter starts at 1; later in a game the first step can come sooner.</source>
        <translation>ターン数は1から数えます。ゲームの途中では、最初の変化がもっと早く来ることがあります。</translation>
    </message>
    <message>
        <source>The unicorn is awake, able to move, in line and in range.</source>
        <translation>ユニコーンは起きていて、動けて、直線上の射程内にいます。</translation>
    </message>
    <message>
        <source>The unicorn is of your alignment</source>
        <translation>ユニコーンが自分と同じ属性である</translation>
    </message>
    <message>
        <source>The unknown kind or curse status makes no difference for: %1.</source>
        <translation>次のアイテムは、種類や祝呪が不明でも結果に影響しません：%1。</translation>
    </message>
    <message>
        <source>The version tag says %1. Change it when you have checked the prose.</source>
        <translation>バージョンタグは%1です。本文を確認したら変更してください。</translation>
    </message>
    <message>
        <source>The victim is alone on the two squares. A monster carries nothing.</source>
        <translation>2つのマスには対象しかいません。モンスターは何も持っていないものとします。</translation>
    </message>
    <message>
        <source>The visions enlighten you</source>
        <translation>幻視によって啓蒙される</translation>
    </message>
    <message>
        <source>The volley</source>
        <translation>連射</translation>
    </message>
    <message>
        <source>The volley ends</source>
        <translation>連射が終わる</translation>
    </message>
    <message>
        <source>The wand explodes: earlier rechargings, cubed, in 343</source>
        <translation>杖が爆発する：343分の（これまでの充填回数の3乗）</translation>
    </message>
    <message>
        <source>The wand gives a charge</source>
        <translation>杖から1回分が出る</translation>
    </message>
    <message>
        <source>The wand hits you</source>
        <translation>杖の魔法が命中する</translation>
    </message>
    <message>
        <source>The wand turns to dust before you can write</source>
        <translation>書く前に杖が塵になる</translation>
    </message>
    <message>
        <source>The water makes you multiply</source>
        <translation>水で分裂する</translation>
    </message>
    <message>
        <source>The water puts it out and does no more</source>
        <translation>水で火が消えるだけで済む</translation>
    </message>
    <message>
        <source>The way to the stairs starts out locked. Open each door before you type on.</source>
        <translation>階段への道は最初は施錠されています。扉を開けてから続きを入力してください。</translation>
    </message>
    <message>
        <source>The weapon&apos;s damage</source>
        <translation>武器のダメージ</translation>
    </message>
    <message>
        <source>The whip holds the item</source>
        <translation>鞭がアイテムを捕らえる</translation>
    </message>
    <message>
        <source>The wish works: 2 in the number of artifacts, this one included</source>
        <translation>願いがかなう：2÷（これを含むアーティファクトの数）</translation>
    </message>
    <message>
        <source>The word is judged as you finish it. What else a wand does is left out.</source>
        <translation>書き終えた時点の文字で判定します。杖のその他の効果は含みません。</translation>
    </message>
    <message>
        <source>The wording is the editor&apos;s own. Farlook would write %1.</source>
        <translation>編集者独自の書き方です。Farlookなら%1と書きます。</translation>
    </message>
    <message>
        <source>The zap</source>
        <translation>魔法の発動</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Then change a field, or the game, to compare.</source>
        <translation>その後、入力欄やゲームを変えると比較できます。</translation>
    </message>
    <message>
        <source>There are %1 layouts, and each has a chance of %2.</source>
        <translation>配置は%1通りあり、確率はそれぞれ%2です。</translation>
    </message>
    <message>
        <source>There are no odds for trying it: %1.</source>
        <translation>試した場合の確率は出せません：%1。</translation>
    </message>
    <message>
        <source>There are two</source>
        <translation>2個ある</translation>
    </message>
    <message>
        <source>There is no answer until the marked field is corrected.</source>
        <translation>印の付いた欄を修正するまで回答は出ません。</translation>
    </message>
    <message>
        <source>There is no chance that %1.</source>
        <translation>「%1」の可能性はありません。</translation>
    </message>
    <message>
        <source>There is no free land to crawl to</source>
        <translation>這い上がれる空いた陸地がない</translation>
    </message>
    <message>
        <source>There is nothing to copy here yet.</source>
        <translation>コピーできるものはまだありません。</translation>
    </message>
    <message>
        <source>There is open floor behind you. Recoiling into a wall or a boulder does up to %1 damage.</source>
        <translation>背後は開けた床とします。反動で壁や巨岩にぶつかると最大%1のダメージを受けます。</translation>
    </message>
    <message>
        <source>There is room around you, and the species is not genocided.</source>
        <translation>周囲に空きがあり、その種は虐殺されていません。</translation>
    </message>
    <message>
        <source>There is room for all that come, and no species is genocided or extinct.</source>
        <translation>来るモンスター全員分の空きがあり、虐殺や絶滅した種はありません。</translation>
    </message>
    <message>
        <source>There may be several</source>
        <translation>複数のこともある</translation>
    </message>
    <message>
        <source>These are similar, but have meanings of their own:</source>
        <translation>以下は似ていますが、意味は異なります：</translation>
    </message>
    <message>
        <source>These are the %1 that are most stale. The JSON report has every finding.</source>
        <translation>特に古くなっている%1件です。すべての指摘はJSONのレポートにあります。</translation>
    </message>
    <message>
        <source>These odds are for a hero with Luck 0, no gear and no resistances. Open a question to set your own.</source>
        <translation>これらは運0で、装備も耐性もないキャラクターの確率です。自分の条件を設定するには質問を開いてください。</translation>
    </message>
    <message>
        <source>These odds are your hero&apos;s. Open a question to see what they suppose.</source>
        <translation>これらは自分のキャラクターの確率です。前提を見るには質問を開いてください。</translation>
    </message>
    <message>
        <source>They are acid blobs</source>
        <translation>現れるのはacid blob</translation>
    </message>
    <message>
        <source>Things identified, with 0 for all</source>
        <translation>識別される数（0はすべて）</translation>
    </message>
    <message>
        <source>Things identified: %1.</source>
        <translation>識別される数：%1。</translation>
    </message>
    <message>
        <source>Things identified: at least %1. Chance of your whole pack: %2.</source>
        <translation>識別される数：少なくとも%1。持ち物すべてになる確率：%2。</translation>
    </message>
    <message>
        <source>Things in your pack may burst and hurt you, so these are the worst odds; at best, your chance of a deadly wound is %1.</source>
        <translation>持ち物が破裂して傷を負うことがあるため、これは最悪の場合の確率です。最良の場合、致命傷を負う確率は%1です。</translation>
    </message>
    <message>
        <source>This appearance is shuffled in each play. It may be any of these:</source>
        <translation>この外見はプレイごとにシャッフルされます。候補は次のとおりです：</translation>
    </message>
    <message>
        <source>This artifact resists a cursed scroll</source>
        <translation>このアーティファクトは呪われた巻物に抵抗する</translation>
    </message>
    <message>
        <source>This artifact stays as it is instead</source>
        <translation>このアーティファクトは代わりにそのまま残る</translation>
    </message>
    <message>
        <source>This does not show whether it is cursed.</source>
        <translation>これでは呪われているかどうかは分かりません。</translation>
    </message>
    <message>
        <source>This dragon leaves no scales</source>
        <translation>このドラゴンは鱗を残さない</translation>
    </message>
    <message>
        <source>This flesh turns you to stone at once</source>
        <translation>この肉を食べると即座に石になる</translation>
    </message>
    <message>
        <source>This form cannot pick things up</source>
        <translation>この姿では物を拾えない</translation>
    </message>
    <message>
        <source>This form is at home in lava</source>
        <translation>この姿は溶岩の中でも平気</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>This game has no such level.</source>
        <translation>このゲームにその階はありません。</translation>
    </message>
    <message>
        <source>This game reads the calendar and the clock all the time, so Luck can change in mid-game. The game&apos;s moon is not the sky&apos;s.</source>
        <translation>このゲームは暦と時計を常に参照するため、プレイ中に運が変わることがあります。ゲーム内の月は実際の月とは異なります。</translation>
    </message>
    <message>
        <source>This happens only %1.</source>
        <translation>これが起きるのは、%1行った場合だけです。</translation>
    </message>
    <message>
        <source>This is a level of Sokoban, but the solver cannot read it: %1.</source>
        <translation>これは倉庫番の階ですが、ソルバーは読み取れません：%1。</translation>
    </message>
    <message>
        <source>This is about a game that Farlook cannot check it against: %1.</source>
        <translation>Farlookが照合できないゲームについての記述です：%1。</translation>
    </message>
    <message>
        <source>This is an example, and not the answer for your hero.</source>
        <translation>これは例であり、あなたのキャラクターの答えではありません。</translation>
    </message>
    <message>
        <source>This is for a corpse that has only just died.</source>
        <translation>これは死んだ直後の死体の場合です。</translation>
    </message>
    <message>
        <source>This is for your hero, with all that she has. Letters stand for her items.</source>
        <translation>自分のキャラクターとその全所持品についての結果です。文字は持ち物を表します。</translation>
    </message>
    <message>
        <source>This is for your hero, with what you set here: %1. Reset takes that back.</source>
        <translation>自分のキャラクターに、ここでの設定（%1）を加えた回答です。「リセット」で元に戻ります。</translation>
    </message>
    <message>
        <source>This is not a table of items or monsters that Farlook recognises.</source>
        <translation>Farlookが認識できるアイテムやモンスターの表ではありません。</translation>
    </message>
    <message>
        <source>This is not known in %1.</source>
        <translation>%1については把握していません。</translation>
    </message>
    <message>
        <source>This is the state at the end of the step. A hero who stays stuck in lava dies.</source>
        <translation>これは1歩進んだ直後の状態です。溶岩にはまったままだと死にます。</translation>
    </message>
    <message>
        <source>This level can be mapped.</source>
        <translation>この階では魔法の地図が使えます。</translation>
    </message>
    <message>
        <source>This level can be solved without cheating.</source>
        <translation>この階は反則なしで解けます。</translation>
    </message>
    <message>
        <source>This material cannot be erodeproofed</source>
        <translation>この材質は劣化防止にできない</translation>
    </message>
    <message>
        <source>This message is not known in %1.</source>
        <translation>このメッセージは%1では確認されていません。</translation>
    </message>
    <message>
        <source>This name may mean</source>
        <translation>この名前が指すもの</translation>
    </message>
    <message>
        <source>This object costs a third more in every shop, until identified</source>
        <translation>この品は識別するまで、どの店でも3分の1高い</translation>
    </message>
    <message>
        <source>This one offer is a quarter less</source>
        <translation>今回の提示額だけ4分の1安い</translation>
    </message>
    <message>
        <source>This page cannot be read: %1</source>
        <translation>このページは読み込めません：%1</translation>
    </message>
    <message>
        <source>This piece is safe down to -%1</source>
        <translation>この防具は-%1までは安全</translation>
    </message>
    <message>
        <source>This piece is safe up to +%1</source>
        <translation>この防具は+%1までは安全</translation>
    </message>
    <message>
        <source>This plane has a ceiling, as the Plane of Earth does.</source>
        <translation>この精霊界には、地の精霊界と同じく天井があるものとします。</translation>
    </message>
    <message>
        <source>This plane has no ceiling to hit</source>
        <translation>この精霊界には、ぶつかる天井がない</translation>
    </message>
    <message>
        <source>This position can be solved without cheating.</source>
        <translation>この局面は反則なしで解けます。</translation>
    </message>
    <message>
        <source>This position can no longer be solved without cheating.</source>
        <translation>この局面はもう反則なしでは解けません。</translation>
    </message>
    <message>
        <source>This question</source>
        <translation>この質問</translation>
    </message>
    <message>
        <source>This rub brings the djinni</source>
        <translation>今回こするとジンが出る</translation>
    </message>
    <message>
        <source>This scroll takes at least %1 charges</source>
        <translation>この巻物には使用回数が最低%1必要</translation>
    </message>
    <message>
        <source>This search finds it</source>
        <translation>今回の探索で見つかる</translation>
    </message>
    <message>
        <source>This shopkeeper offers a quarter less for everything unidentified</source>
        <translation>この店主は未識別の品すべてに4分の1安い額を提示する</translation>
    </message>
    <message>
        <source>This supposes what Farlook was not told: %1.</source>
        <translation>指定がなかったため、次のように仮定しています：%1。</translation>
    </message>
    <message>
        <source>This takes no enchantment</source>
        <translation>これには強化値が付かない</translation>
    </message>
    <message>
        <source>This text comes from %1, but the answers are for %2.</source>
        <translation>このテキストは%1のものですが、回答は%2についてのものです。</translation>
    </message>
    <message>
        <source>This time, %1.</source>
        <translation>今回の結果：%1。</translation>
    </message>
    <message>
        <source>This venom always works</source>
        <translation>この毒は必ず効く</translation>
    </message>
    <message>
        <source>This water does not stay frozen</source>
        <translation>この水は凍ったままにならない</translation>
    </message>
    <message>
        <source>This water has no surface to stay above</source>
        <translation>この水には、上にとどまれる水面がない</translation>
    </message>
    <message>
        <source>Though confused, you get the level that you ask for</source>
        <translation>混乱していても指定した階に行ける</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>脅威</translation>
    </message>
    <message>
        <source>Threats, the most dangerous to you first</source>
        <translation>脅威（自分にとって危険な順）</translation>
    </message>
    <message>
        <source>Throw your iron ball across</source>
        <translation>鉄球を向こう側へ投げる</translation>
    </message>
    <message>
        <source>Thrown food makes it peaceful at least</source>
        <translation>食べ物を投げれば少なくとも友好的になる</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>木曜日</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Time of night</source>
        <translation>夜の時間帯</translation>
    </message>
    <message>
        <source>Time zone of the game&apos;s machine</source>
        <translation>ゲームを動かすマシンのタイムゾーン</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Times read or polymorphed</source>
        <translation>読んだ回数と変化した回数</translation>
    </message>
    <message>
        <source>Times recharged, if it does not show them</source>
        <translation>充填した回数（表示されていない場合）</translation>
    </message>
    <message>
        <source>Times that it has been recharged before: %1.</source>
        <translation>これまでに充填した回数：%1。</translation>
    </message>
    <message>
        <source>Times that this priest was refused or stinted</source>
        <translation>この僧侶への寄付を断ったり渋ったりした回数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>To</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>To cross, with the chance that it works</source>
        <translation>渡る方法と成功率</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>命中修正</translation>
    </message>
    <message>
        <source>To retrieve an item, with the chance that it works</source>
        <translation>アイテムを回収する方法と成功率</translation>
    </message>
    <message>
        <source>To-hit die</source>
        <translation>命中ダイス</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>今日：%1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Top to bottom</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Touching the corpse without gloves turns you to stone.</source>
        <translation>小手をはめずに死体に触れると石化します。</translation>
    </message>
    <message>
        <source>Tourist surcharge</source>
        <translation>観光客割増</translation>
    </message>
    <message>
        <source>Tourists and dunces pay a third more</source>
        <translation>観光客や間抜けは3分の1多く払う</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>売買</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特徴</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>罠</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>罠</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>試行回数：%1</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>トラブル</translation>
    </message>
    <message>
        <source>Troubles</source>
        <translation>トラブル</translation>
    </message>
    <message>
        <source>True in</source>
        <translation>当てはまるゲーム</translation>
    </message>
    <message>
        <source>Try an unknown item</source>
        <translation>未識別のアイテムを試す</translation>
    </message>
    <message>
        <source>Try it with other settings</source>
        <translation>別の設定で試す</translation>
    </message>
    <message>
        <source>Trying fountains, thrones and sinks</source>
        <translation>泉、玉座、流し台を試す</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>火曜日</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1ターン目</translation>
    </message>
    <message>
        <source>Turn of the last prayer</source>
        <translation>最後に祈ったターン</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>Turns asleep</source>
        <translation>眠るターン数</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <translation>最大ターン数</translation>
    </message>
    <message>
        <source>Turns beyond 100</source>
        <translation>100を超える分のターン数</translation>
    </message>
    <message>
        <source>Turns for which two curses together stun you</source>
        <translation>2つの呪いが重なって眩暈がするターン数</translation>
    </message>
    <message>
        <source>Turns frozen</source>
        <translation>動けないターン数</translation>
    </message>
    <message>
        <source>Turns of blindness</source>
        <translation>盲目のターン数</translation>
    </message>
    <message>
        <source>Turns of confusion</source>
        <translation>混乱のターン数</translation>
    </message>
    <message>
        <source>Turns of light afterwards: %1.</source>
        <translation>その後の点灯ターン数：%1。</translation>
    </message>
    <message>
        <source>Turns of light afterwards: at least %1.</source>
        <translation>その後の点灯ターン数：%1以上。</translation>
    </message>
    <message>
        <source>Turns of light left before the scroll: %1.</source>
        <translation>巻物を読む前の残り点灯ターン数：%1。</translation>
    </message>
    <message>
        <source>Turns of light left in a lamp</source>
        <translation>ランプの残り点灯ターン数</translation>
    </message>
    <message>
        <source>Turns of paralysis</source>
        <translation>麻痺のターン数</translation>
    </message>
    <message>
        <source>Turns of study, with lenses</source>
        <translation>lenses着用時の学習ターン数</translation>
    </message>
    <message>
        <source>Turns since it died</source>
        <translation>死んでからのターン数</translation>
    </message>
    <message>
        <source>Turns since the freezing</source>
        <translation>凍らせてからのターン数</translation>
    </message>
    <message>
        <source>Turns that it lasts</source>
        <translation>続くターン数</translation>
    </message>
    <message>
        <source>Turns that it takes, on average: %1. Chance that the lock gives: %2.</source>
        <translation>平均所要ターン数：%1。錠が開く確率：%2。</translation>
    </message>
    <message>
        <source>Turns that you are helpless</source>
        <translation>行動不能のターン数</translation>
    </message>
    <message>
        <source>Turns that you have to live</source>
        <translation>死ぬまでのターン数</translation>
    </message>
    <message>
        <source>Turns to kill</source>
        <translation>倒すまでのターン数</translation>
    </message>
    <message>
        <source>Turns until the pet is hungry</source>
        <translation>ペットが空腹になるまでのターン数</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Type to fill in or correct what was read.</source>
        <translation>入力すると、読み取った内容を補足・修正できます。</translation>
    </message>
    <message>
        <source>Typed here, all of it counts as your own</source>
        <translation>ここに入力すると、すべて自分自身の運として扱います</translation>
    </message>
    <message>
        <source>Unchanging holds the change back</source>
        <translation>無変化が変身を抑える</translation>
    </message>
    <message>
        <source>Unchanging prevents any polymorph</source>
        <translation>無変化はあらゆる変化を防ぐ</translation>
    </message>
    <message>
        <source>Unchanging protects you</source>
        <translation>無変化が守ってくれる</translation>
    </message>
    <message>
        <source>Uncursed</source>
        <translation>呪われていない</translation>
    </message>
    <message>
        <source>Uncursed %1, blessed %2, cursed %3.</source>
        <translation>呪われていない%1、祝福%2、呪い%3。</translation>
    </message>
    <message>
        <source>Uncursed scroll</source>
        <translation>呪われていない巻物</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>ユニコーン</translation>
    </message>
    <message>
        <source>Unknown items were tried one at a time, so what only two of them do together is missed.</source>
        <translation>不明なアイテムは1つずつ試したため、2つがそろって初めて起きる効果は含まれません。</translation>
    </message>
    <message>
        <source>Unless it is cured soon, %1 kills you.</source>
        <translation>すぐに治さなければ、%1で死にます。</translation>
    </message>
    <message>
        <source>Unless the scroll is blessed, a boulder falls on you too.</source>
        <translation>巻物が祝福されていないと、自分の上にも岩が落ちます。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Unsupported: Farlook does not know this for that game.</source>
        <translation>未対応：Farlookはそのゲームについてこれを把握していません。</translation>
    </message>
    <message>
        <source>Up to %1 are always granted</source>
        <translation>%1までは必ずかなえられる</translation>
    </message>
    <message>
        <source>Up to six tries to find an attribute that can rise</source>
        <translation>上げられる能力値を最大6回探す</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1を使います。</translation>
    </message>
    <message>
        <source>Valley of the Dead</source>
        <translation>死の谷</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Varies from game to game: %1.</source>
        <translation>ゲームごとに異なるもの：%1。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>変える項目</translation>
    </message>
    <message>
        <source>Venoms</source>
        <translation>毒液</translation>
    </message>
    <message>
        <source>Version differences</source>
        <translation>バージョン間の違い</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower</source>
        <translation>Vladの塔</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower has 3 floors</source>
        <translation>Vladの塔は3階建てです</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, bottom</source>
        <translation>Vladの塔・最下層</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, middle</source>
        <translation>Vladの塔・中層</translation>
    </message>
    <message>
        <source>Vlad&apos;s Tower, top</source>
        <translation>Vladの塔・最上層</translation>
    </message>
    <message>
        <source>Vlad&apos;s throne has effects of its own, which Farlook does not know</source>
        <translation>Vladの玉座には独自の効果があり、Farlookにはわかりません</translation>
    </message>
    <message>
        <source>Walk on it</source>
        <translation>上を歩く</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>Wands</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>Wands and horns work, and spells are cast successfully, below Skilled.</source>
        <translation>杖とホルンは正常に働き、呪文はSkilled未満のスキルで成功するものとします。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Watch a tmux pane or a ttyrec</source>
        <translation>tmuxのペインやttyrecを見守る</translation>
    </message>
    <message>
        <source>Watching the clock</source>
        <translation>時間を気にする</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water blanks writing</source>
        <translation>水は文字を消す</translation>
    </message>
    <message>
        <source>Water cannot harm this item</source>
        <translation>このアイテムは水で傷まない</translation>
    </message>
    <message>
        <source>Water dilutes a potion</source>
        <translation>水は薬を薄める</translation>
    </message>
    <message>
        <source>Water, lava and ice on the special levels</source>
        <translation>特殊な階の水、溶岩、氷</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Ways across</source>
        <translation>渡る方法</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Weapons against the %1</source>
        <translation>%1に対する武器</translation>
    </message>
    <message>
        <source>Weapons of silver do extra damage to it.</source>
        <translation>銀の武器は追加ダメージを与えます。</translation>
    </message>
    <message>
        <source>Wearing</source>
        <translation>身につけているもの</translation>
    </message>
    <message>
        <source>Web site</source>
        <translation>ウェブサイト</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>水曜日</translation>
    </message>
    <message>
        <source>Weekday</source>
        <translation>曜日</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Weight does not matter on the Plane of Water</source>
        <translation>水の精霊界では重さは関係ない</translation>
    </message>
    <message>
        <source>Were-creature&apos;s shape</source>
        <translation>獣人の姿</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>What a high bonus takes from the ring</source>
        <translation>ボーナスが高いために指輪の効果から引かれる分</translation>
    </message>
    <message>
        <source>What a random form does to your armor</source>
        <translation>ランダムな姿が防具に与える影響</translation>
    </message>
    <message>
        <source>What a shop&apos;s price gives away</source>
        <translation>店の値段からわかること</translation>
    </message>
    <message>
        <source>What are you told on walking into a graveyard?</source>
        <translation>墓場に入るとどんなメッセージが出る？</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into deep water?</source>
        <translation>深い水に踏み込むとどうなる？</translation>
    </message>
    <message>
        <source>What becomes of a hero who steps into lava?</source>
        <translation>溶岩に踏み込むとどうなる？</translation>
    </message>
    <message>
        <source>What becomes of the stack</source>
        <translation>まとまりの行く末</translation>
    </message>
    <message>
        <source>What becomes of you</source>
        <translation>あなたはどうなるか</translation>
    </message>
    <message>
        <source>What befalls you asleep or in a cloud of gas is left out, and so are the vapors of any boiled potion but sickness and healing.</source>
        <translation>睡眠中やガス雲の中で起きることと、病気と回復の薬以外の沸騰した薬の蒸気は含みません。</translation>
    </message>
    <message>
        <source>What befalls your steed is left out. If it dies, you land beside the trap, unhurt.</source>
        <translation>乗騎に起きることは含みません。乗騎が死んだ場合は、罠の隣に無傷で降りるものとします。</translation>
    </message>
    <message>
        <source>What bursts in your pack is counted at its worst, as if it never ran out.</source>
        <translation>持ち物の破裂は、品物が尽きないものとして最悪の場合で数えます。</translation>
    </message>
    <message>
        <source>What can it be at this price?</source>
        <translation>この値段なら何がありうる？</translation>
    </message>
    <message>
        <source>What can this monster do to you in one round?</source>
        <translation>このモンスターは1ラウンドで何をしてくる？</translation>
    </message>
    <message>
        <source>What cannot be dropped in time weighs %1</source>
        <translation>とっさに捨てられないものの重さは%1</translation>
    </message>
    <message>
        <source>What cannot erode is not made erodeproof</source>
        <translation>劣化しないものには劣化防止が付かない</translation>
    </message>
    <message>
        <source>What changed between two games</source>
        <translation>2つのゲームの間の変更点</translation>
    </message>
    <message>
        <source>What changed from %1 to %2</source>
        <translation>%1から%2への変更点</translation>
    </message>
    <message>
        <source>What changed in %1</source>
        <translation>%1での変更点</translation>
    </message>
    <message>
        <source>What comes of looting a throne while confused and carrying gold?</source>
        <translation>金貨を持って混乱中に玉座を#lootするとどうなる？</translation>
    </message>
    <message>
        <source>What comes of rubbing a magic lamp?</source>
        <translation>magic lampをこするとどうなる？</translation>
    </message>
    <message>
        <source>What comes of wearing each kind was read from the game&apos;s source, and not checked against play.</source>
        <translation>各種類を身につけた結果はゲームのソースから読み取ったもので、実際のプレイとは照合していません。</translation>
    </message>
    <message>
        <source>What do I find if I dig up a grave?</source>
        <translation>墓を掘ると何が出る？</translation>
    </message>
    <message>
        <source>What do I gain by eating this ring or amulet?</source>
        <translation>この指輪や魔除けを食べると何が得られる？</translation>
    </message>
    <message>
        <source>What do I get from kicking a sink?</source>
        <translation>流し台を蹴ると何が出る？</translation>
    </message>
    <message>
        <source>What do I get from kicking a tree?</source>
        <translation>木を蹴ると何が出る？</translation>
    </message>
    <message>
        <source>What do I get if I dip this into that potion?</source>
        <translation>これをその薬に浸すと何ができる？</translation>
    </message>
    <message>
        <source>What do I really get if I wish for this?</source>
        <translation>これを願うと実際には何が手に入る？</translation>
    </message>
    <message>
        <source>What does a dragon leave when it dies?</source>
        <translation>ドラゴンは死ぬと何を残す？</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this ring?</source>
        <translation>この指輪にscroll of chargingを使うとどうなる？</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this tool?</source>
        <translation>scroll of chargingをこの道具に使うとどうなる？</translation>
    </message>
    <message>
        <source>What does a scroll of charging do to this wand?</source>
        <translation>この杖にscroll of chargingを使うとどうなる？</translation>
    </message>
    <message>
        <source>What does a sea monster&apos;s wrap attack do when it lands?</source>
        <translation>海のモンスターの巻きつき攻撃が当たるとどうなる？</translation>
    </message>
    <message>
        <source>What does a shopkeeper ask for this item, or offer for it?</source>
        <translation>このアイテムの店での買値や売値は？</translation>
    </message>
    <message>
        <source>What does fire or cold leave of a square?</source>
        <translation>火や冷気でマスはどうなる？</translation>
    </message>
    <message>
        <source>What does not stack comes singly</source>
        <translation>まとめられないものは1個だけ出る</translation>
    </message>
    <message>
        <source>What does one dunking do to one item the hero has?</source>
        <translation>1回水に浸かると、持ち物の1つはどうなる？</translation>
    </message>
    <message>
        <source>What does one throw or volley do to that monster?</source>
        <translation>1回の投擲や連射でそのモンスターはどうなる？</translation>
    </message>
    <message>
        <source>What does the calendar do to a game started or restored at this time?</source>
        <translation>この日時に開始・再開したゲームに、暦はどう影響する？</translation>
    </message>
    <message>
        <source>What each unknown item may be (F4)</source>
        <translation>未識別アイテムの候補（F4）</translation>
    </message>
    <message>
        <source>What finds you while you are helpless is left out, and so is life in a new form.</source>
        <translation>行動不能の間に襲ってくるものと、新しい姿になった後のことは含みません。</translation>
    </message>
    <message>
        <source>What goes wrong: a harder book has more ways</source>
        <translation>失敗の内容：難しい本ほど種類が多い</translation>
    </message>
    <message>
        <source>What happens if I drink this potion?</source>
        <translation>この薬を飲むとどうなる？</translation>
    </message>
    <message>
        <source>What happens if I open a trapped chest or large box?</source>
        <translation>罠のある宝箱や大箱を開けるとどうなる？</translation>
    </message>
    <message>
        <source>What happens if I read this scroll?</source>
        <translation>この巻物を読むとどうなる？</translation>
    </message>
    <message>
        <source>What happens if I step on this trap?</source>
        <translation>この罠を踏むとどうなる？</translation>
    </message>
    <message>
        <source>What happens to me and my body armor if I polymorph without control?</source>
        <translation>制御なしで変化すると、自分と鎧はどうなる？</translation>
    </message>
    <message>
        <source>What happens to my armor if I read enchant armor?</source>
        <translation>enchant armorを読むと防具はどうなる？</translation>
    </message>
    <message>
        <source>What happens to my wielded weapon if I read enchant weapon?</source>
        <translation>enchant weaponを読むと手にした武器はどうなる？</translation>
    </message>
    <message>
        <source>What happens when I dip this in a fountain, and what are my chances of Excalibur?</source>
        <translation>これを泉に浸すとどうなる？ Excaliburを得る確率は？</translation>
    </message>
    <message>
        <source>What happens when I drink from a fountain?</source>
        <translation>泉の水を飲むとどうなる？</translation>
    </message>
    <message>
        <source>What happens when I drink from a sink?</source>
        <translation>流し台の水を飲むとどうなる？</translation>
    </message>
    <message>
        <source>What happens when I sit on a throne?</source>
        <translation>玉座に座るとどうなる？</translation>
    </message>
    <message>
        <source>What holds you has not swallowed you.</source>
        <translation>あなたをつかんでいる相手に飲み込まれてはいないものとします。</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>もしも…</translation>
    </message>
    <message>
        <source>What in your pack saves you (F2)</source>
        <translation>持ち物の何で助かるか（F2）</translation>
    </message>
    <message>
        <source>What is a random item here likely to be?</source>
        <translation>ここでランダムに出るアイテムは何になりやすい？</translation>
    </message>
    <message>
        <source>What is base Luck after some turns in which nothing else changes it?</source>
        <translation>他に何も起きずにターンが過ぎると、運の基本値はいくつになる？</translation>
    </message>
    <message>
        <source>What is drawn as %1 is always replaced.</source>
        <translation>%1として描かれている部分は必ず置き換えられます。</translation>
    </message>
    <message>
        <source>What is fixed</source>
        <translation>治るもの</translation>
    </message>
    <message>
        <source>What is hidden</source>
        <translation>隠れているもの</translation>
    </message>
    <message>
        <source>What is in %1 is not listed, and so not counted.</source>
        <translation>%1の中身は記載がないため、計算に入れていません。</translation>
    </message>
    <message>
        <source>What is locked</source>
        <translation>鍵のかかっているもの</translation>
    </message>
    <message>
        <source>What is my chance of casting this spell?</source>
        <translation>この呪文の成功率は？</translation>
    </message>
    <message>
        <source>What is not known is taken to be ordinary: a skill basic, a weapon uncursed and +0.</source>
        <translation>不明な点は標準的とみなします。スキルは入門者、武器は呪われていない+0です。</translation>
    </message>
    <message>
        <source>What is not shown as rustproof is taken to rust. Grease comes off in half of all dunkings.</source>
        <translation>錆びないと表示されていないものは錆びるとみなします。脂は水に浸かると半分の確率で落ちます。</translation>
    </message>
    <message>
        <source>What is restored</source>
        <translation>回復するもの</translation>
    </message>
    <message>
        <source>What it breathes</source>
        <translation>ブレスの種類</translation>
    </message>
    <message>
        <source>What it does to your armor</source>
        <translation>防具への影響</translation>
    </message>
    <message>
        <source>What it does to your things</source>
        <translation>持ち物への影響</translation>
    </message>
    <message>
        <source>What it gains is rounded up</source>
        <translation>増える量は切り上げられる</translation>
    </message>
    <message>
        <source>What it goes for</source>
        <translation>相手が狙うもの</translation>
    </message>
    <message>
        <source>What it is, among the random items that look so</source>
        <translation>その外見のランダムなアイテムのうち、どれであるか</translation>
    </message>
    <message>
        <source>What it may be at that price, and the chances if it is</source>
        <translation>その値段でありうる種類と、それぞれの場合の確率</translation>
    </message>
    <message>
        <source>What it may be, and the chances if it is</source>
        <translation>ありうる種類と、それぞれの場合の確率</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>盗まれるもの</translation>
    </message>
    <message>
        <source>What its touch does</source>
        <translation>接触の効果</translation>
    </message>
    <message>
        <source>What its vapor does</source>
        <translation>蒸気の効果</translation>
    </message>
    <message>
        <source>What lies in it</source>
        <translation>中にあるもの</translation>
    </message>
    <message>
        <source>What lies under it</source>
        <translation>下にあるもの</translation>
    </message>
    <message>
        <source>What may happen, whatever it is</source>
        <translation>正体を問わず起こりうること</translation>
    </message>
    <message>
        <source>What monsters do meanwhile is left out, and so are the vapors of any boiled potion but sickness and healing.</source>
        <translation>その間のモンスターの行動と、病気と回復の薬以外の沸騰した薬の蒸気は含みません。</translation>
    </message>
    <message>
        <source>What my status line shows</source>
        <translation>ステータス行の表示</translation>
    </message>
    <message>
        <source>What protects you</source>
        <translation>身を守る手段</translation>
    </message>
    <message>
        <source>What sinks in a pool counts as left. A random extra object does not count.</source>
        <translation>水たまりに沈んだものも残したものとして数えます。ランダムな追加のアイテムは数えません。</translation>
    </message>
    <message>
        <source>What sound does a canine make when you chat to it?</source>
        <translation>犬の仲間に話しかけると、どう鳴く？</translation>
    </message>
    <message>
        <source>What the bees then do is another question.</source>
        <translation>その後の蜂の行動は別の質問になります。</translation>
    </message>
    <message>
        <source>What the bridge does</source>
        <translation>橋の動き</translation>
    </message>
    <message>
        <source>What the corpse tries to give</source>
        <translation>死体が与えようとする能力</translation>
    </message>
    <message>
        <source>What the cursed horn does</source>
        <translation>呪われた角の効果</translation>
    </message>
    <message>
        <source>What the explosion does to you</source>
        <translation>爆発による自分への影響</translation>
    </message>
    <message>
        <source>What the flame does to you and your pack</source>
        <translation>炎による自分と持ち物への影響</translation>
    </message>
    <message>
        <source>What the magic does</source>
        <translation>魔法の効果</translation>
    </message>
    <message>
        <source>What the monsters around you do next, and where you arrive, is not followed.</source>
        <translation>周囲のモンスターの次の行動と、到着する場所は考慮しません。</translation>
    </message>
    <message>
        <source>What the poison does</source>
        <translation>毒の効果</translation>
    </message>
    <message>
        <source>What the scroll does to it</source>
        <translation>巻物がそれに及ぼす効果</translation>
    </message>
    <message>
        <source>What the spell does</source>
        <translation>呪文の効果</translation>
    </message>
    <message>
        <source>What the trap is</source>
        <translation>罠の種類</translation>
    </message>
    <message>
        <source>What the trap leaves of you</source>
        <translation>罠にかかった後の状態</translation>
    </message>
    <message>
        <source>What the water does</source>
        <translation>水の効果</translation>
    </message>
    <message>
        <source>What was frozen</source>
        <translation>凍らせたもの</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>読み取った内容</translation>
    </message>
    <message>
        <source>What was rolled</source>
        <translation>乱数の出目</translation>
    </message>
    <message>
        <source>What will I see if I engrave with this wand?</source>
        <translation>この杖で文字を刻むと何が起きる？</translation>
    </message>
    <message>
        <source>What will this breath, or this monster&apos;s wand, do to me?</source>
        <translation>このブレスやモンスターの杖を受けるとどうなる？</translation>
    </message>
    <message>
        <source>What will this item become under a wand of polymorph?</source>
        <translation>このアイテムはwand of polymorphで何になる？</translation>
    </message>
    <message>
        <source>What will this monster&apos;s spell do to you?</source>
        <translation>このモンスターの呪文を受けるとどうなる？</translation>
    </message>
    <message>
        <source>What would help most, in stacks saved on average</source>
        <translation>効果の大きい対策（守れる品数の平均）</translation>
    </message>
    <message>
        <source>What you carry openly; your offer, if not given.</source>
        <translation>袋に入れずに持っている額。省略すると寄付額と同じです。</translation>
    </message>
    <message>
        <source>What you digest during the meal, about a point a turn, is not counted.</source>
        <translation>食事中に消化する分（1ターンに約1）は数えません。</translation>
    </message>
    <message>
        <source>What you dip</source>
        <translation>浸す物</translation>
    </message>
    <message>
        <source>What you kill yourself leaves its remains even on lava</source>
        <translation>自分で倒した相手は溶岩の上でも死体などを残す</translation>
    </message>
    <message>
        <source>What you know of the gem</source>
        <translation>宝石について分かっていること</translation>
    </message>
    <message>
        <source>What you notice</source>
        <translation>気づくこと</translation>
    </message>
    <message>
        <source>What you untrap</source>
        <translation>罠を解除する対象</translation>
    </message>
    <message>
        <source>What you write with</source>
        <translation>書く道具</translation>
    </message>
    <message>
        <source>What your containers hold, and is not listed, weighs too little to matter.</source>
        <translation>容器の中身のうち一覧にない物は、影響しないほど軽いものとします。</translation>
    </message>
    <message>
        <source>What your pack loses</source>
        <translation>持ち物の損失</translation>
    </message>
    <message>
        <source>What-if questions</source>
        <translation>「もしも」の質問</translation>
    </message>
    <message>
        <source>Whatever it summons has not moved yet.</source>
        <translation>召喚されたものはまだ動いていません。</translation>
    </message>
    <message>
        <source>When a form&apos;s hit points run out, you return to your own</source>
        <translation>変化後の姿の体力が尽きると本来の姿に戻る</translation>
    </message>
    <message>
        <source>When carried</source>
        <translation>所持時</translation>
    </message>
    <message>
        <source>When invoked</source>
        <translation>発動時</translation>
    </message>
    <message>
        <source>When wielded or worn</source>
        <translation>装備時</translation>
    </message>
    <message>
        <source>When you last prayed is not known, so the punishment is the heavier one, for praying too soon.</source>
        <translation>最後に祈った時期が不明なため、罰は重い方（祈りが早すぎた場合）とします。</translation>
    </message>
    <message>
        <source>Where a bursting item kills you, what was lost by then is counted from the end of your pack.</source>
        <translation>アイテムの破裂で死ぬ場合、それまでの損失は持ち物の末尾から数えます。</translation>
    </message>
    <message>
        <source>Where a fireball bursts or a potion lands</source>
        <translation>火の玉が爆発する場所、または薬が落ちる場所</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>飛ぶ方向</translation>
    </message>
    <message>
        <source>Where it strikes</source>
        <translation>当たる場所</translation>
    </message>
    <message>
        <source>Where the order of vapors matters, your pack burns from its end.</source>
        <translation>蒸気の順序が影響する場合、持ち物は末尾から燃えるものとします。</translation>
    </message>
    <message>
        <source>Where the victim is</source>
        <translation>対象の位置</translation>
    </message>
    <message>
        <source>Where the water hits</source>
        <translation>水が当たる場所</translation>
    </message>
    <message>
        <source>Where you are, Elbereth scares nothing.</source>
        <translation>今いる場所では、Elberethは何も怖がらせません。</translation>
    </message>
    <message>
        <source>Where you put a blessed fire</source>
        <translation>祝福された炎を放つ場所</translation>
    </message>
    <message>
        <source>Whether prayer would help hangs on the turn, and on when you last prayed.</source>
        <translation>祈りが効くかどうかは、現在のターンと最後に祈った時期によります。</translation>
    </message>
    <message>
        <source>Whether prayer would help hangs on when you last prayed.</source>
        <translation>祈りが効くかどうかは、最後に祈った時期によります。</translation>
    </message>
    <message>
        <source>Whether you can safely pray is as enlightenment told you.</source>
        <translation>安全に祈れるかどうかは、啓蒙で示されたとおりとします。</translation>
    </message>
    <message>
        <source>Which artifact</source>
        <translation>どのアーティファクトか</translation>
    </message>
    <message>
        <source>Which effect</source>
        <translation>どの効果か</translation>
    </message>
    <message>
        <source>Which monsters turn up here, and how often?</source>
        <translation>ここにはどのモンスターがどれくらいの頻度で出る？</translation>
    </message>
    <message>
        <source>Which of its five effects it has</source>
        <translation>5つの効果のどれになるか</translation>
    </message>
    <message>
        <source>Which piece of armor</source>
        <translation>どの防具か</translation>
    </message>
    <message>
        <source>Which potion</source>
        <translation>どの薬か</translation>
    </message>
    <message>
        <source>Which ring</source>
        <translation>どの指輪か</translation>
    </message>
    <message>
        <source>Which stacks are struck</source>
        <translation>どの品が被害を受けるか</translation>
    </message>
    <message>
        <source>While stunned or confused, you cannot turn it on yourself.</source>
        <translation>眩暈や混乱の間は自分に向けられません。</translation>
    </message>
    <message>
        <source>While stunned or confused, you may zap the wrong way.</source>
        <translation>眩暈や混乱の間は、違う方向に振ってしまうことがあります。</translation>
    </message>
    <message>
        <source>While you are confused, every spell fails.</source>
        <translation>混乱している間は、どの呪文も失敗します。</translation>
    </message>
    <message>
        <source>Whose breath it is</source>
        <translation>誰のブレスか</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why, in %1</source>
        <translation>%1での理由</translation>
    </message>
    <message>
        <source>Why, in case %1</source>
        <translation>ケース%1での理由</translation>
    </message>
    <message>
        <source>Wielded</source>
        <translation>手にしている</translation>
    </message>
    <message>
        <source>Wielding</source>
        <translation>手にしているもの</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Wiki audit</source>
        <translation>Wikiの検証</translation>
    </message>
    <message>
        <source>Wiki markup</source>
        <translation>Wiki記法</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>ウィキテキスト</translation>
    </message>
    <message>
        <source>Will I find and disarm this trap, or set it off?</source>
        <translation>この罠を見つけて解除できる？ それとも作動させてしまう？</translation>
    </message>
    <message>
        <source>Will I get on my steed, or slip and be hurt?</source>
        <translation>乗騎に乗れる？ それとも滑り落ちて怪我をする？</translation>
    </message>
    <message>
        <source>Will I get this artifact if I wish for it?</source>
        <translation>このアーティファクトは願えば手に入る？</translation>
    </message>
    <message>
        <source>Will I manage to write this scroll with a magic marker, and at what cost?</source>
        <translation>magic markerでこの巻物を書ける？ 消費はどれくらい？</translation>
    </message>
    <message>
        <source>Will I slip on the ice?</source>
        <translation>氷の上で滑る？</translation>
    </message>
    <message>
        <source>Will I, or this monster, survive when the drawbridge moves or breaks?</source>
        <translation>跳ね橋が動いたり壊れたりしたとき、自分やこのモンスターは生き残れる？</translation>
    </message>
    <message>
        <source>Will a sacrifice convert this altar to my god?</source>
        <translation>捧げ物でこの祭壇を自分の神のものにできる？</translation>
    </message>
    <message>
        <source>Will my Elbereth come out right?</source>
        <translation>Elberethを正しく書ける？</translation>
    </message>
    <message>
        <source>Will my bag of holding explode if I put this in?</source>
        <translation>これを入れるとbag of holdingは爆発する？</translation>
    </message>
    <message>
        <source>Will my unicorn horn cure me in time?</source>
        <translation>unicorn hornでの治療は間に合う？</translation>
    </message>
    <message>
        <source>Will searching find what is hidden next to me?</source>
        <translation>探索で隣に隠れているものが見つかる？</translation>
    </message>
    <message>
        <source>Will this donation to a priest buy protection?</source>
        <translation>僧侶へのこの寄付で守りは得られる？</translation>
    </message>
    <message>
        <source>Will this door open, or give way to a kick?</source>
        <translation>この扉は開く？ 蹴破れる？</translation>
    </message>
    <message>
        <source>Will this sacrifice bring a gift, or Luck?</source>
        <translation>この捧げ物で下賜や運は得られる？</translation>
    </message>
    <message>
        <source>Will this wand or spell work on that monster?</source>
        <translation>この杖や呪文はそのモンスターに効く？</translation>
    </message>
    <message>
        <source>Will this wand work, or blow up, and can I wrest one more charge from it?</source>
        <translation>この杖は使える？ 爆発する？ もう1回絞り出せる？</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>昇天への道</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>賢さ</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>願い</translation>
    </message>
    <message>
        <source>With Intelligence 3 a bite kills, and kills again if your life is saved</source>
        <translation>知力3で噛まれると死に、命が助かってももう一度死ぬ</translation>
    </message>
    <message>
        <source>With a chance of %1: %2</source>
        <translation>確率%1で：%2</translation>
    </message>
    <message>
        <source>With a chest on the level, the gold goes there and no monster comes</source>
        <translation>階に宝箱があると金貨はそこへ入り、モンスターは来ない</translation>
    </message>
    <message>
        <source>With a magic key you find and disarm it without fail</source>
        <translation>魔法の鍵があれば必ず見つけて解除できる</translation>
    </message>
    <message>
        <source>With a negative alignment record, the other god takes your allegiance</source>
        <translation>属性値が負だと、相手の神に改宗させられる</translation>
    </message>
    <message>
        <source>With a roll of</source>
        <translation>出目</translation>
    </message>
    <message>
        <source>With lycanthropy, do you turn into the beast within some turns?</source>
        <translation>獣化病のとき、一定ターン以内に獣になる？</translation>
    </message>
    <message>
        <source>With negative Luck, a plus above 2 becomes a minus</source>
        <translation>運が負だと、2を超えるプラスはマイナスになる</translation>
    </message>
    <message>
        <source>With negative Luck, any curse status asked for comes out cursed</source>
        <translation>運が負だと、祝呪をどう指定しても呪われて出てくる</translation>
    </message>
    <message>
        <source>With negative Luck, erodeproofing is refused</source>
        <translation>運が負だと、劣化防止はかなえられない</translation>
    </message>
    <message>
        <source>With negative Luck, poison is refused</source>
        <translation>運が負だと毒は付かない</translation>
    </message>
    <message>
        <source>With no suit to meld onto, or read while confused, the scroll makes you a dragon</source>
        <translation>融合する鎧がないときや混乱中に読むと、あなたがドラゴンになる</translation>
    </message>
    <message>
        <source>With several tries, an event counts if it happens at least once.</source>
        <translation>複数回試す場合、1回でも起きた事象を数えます。</translation>
    </message>
    <message>
        <source>With so much that can burn, the damage and the number of items lost are not worked out.</source>
        <translation>燃える物が多すぎるため、ダメージと失うアイテムの数は計算しません。</translation>
    </message>
    <message>
        <source>With the boots gone, nothing holds you up on the next square of lava.</source>
        <translation>靴を失うと、次の溶岩のマスであなたを支えるものはありません。</translation>
    </message>
    <message>
        <source>Within %1 uses, a turn each.</source>
        <translation>%1回以内の使用で（1回につき1ターン）。</translation>
    </message>
    <message>
        <source>Without a recipe, a diluted potion becomes water</source>
        <translation>調合法がなければ、薄まった薬は水になる</translation>
    </message>
    <message>
        <source>Without a shield or a suit, you are disintegrated</source>
        <translation>盾も鎧もなければ分解される</translation>
    </message>
    <message>
        <source>Without fire resistance each step costs 6d6; the odds are for the first.</source>
        <translation>火への耐性がないと1歩ごとに6d6のダメージを受けます。確率は最初の1歩のものです。</translation>
    </message>
    <message>
        <source>Without fire resistance, you have only this move. With it, you go under after 12 to 15.</source>
        <translation>火への耐性がなければ、残りはこの1手だけです。あれば12～15手で沈みます。</translation>
    </message>
    <message>
        <source>Without rest, no wound heals but on a throne, which restores at most %1 hit points.</source>
        <translation>休まない場合、傷は玉座でしか治らず、回復は最大%1ヒットポイントとします。</translation>
    </message>
    <message>
        <source>Without rest, wounds add up. That is worked out only for %1 hit points or fewer.</source>
        <translation>休まなければ傷は積み重なります。これはヒットポイントが%1以下のときだけ計算します。</translation>
    </message>
    <message>
        <source>Without teleport control you land at random.</source>
        <translation>瞬間移動制御がないと行き先はランダムです。</translation>
    </message>
    <message>
        <source>Without the boots, another step on lava can kill you.</source>
        <translation>靴がなくなると、溶岩の上をもう一歩進むだけで死ぬことがあります。</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower</source>
        <translation>魔法使いの塔</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, bottom</source>
        <translation>魔法使いの塔・最下層</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, middle</source>
        <translation>魔法使いの塔・中層</translation>
    </message>
    <message>
        <source>Wizard&apos;s Tower, top</source>
        <translation>魔法使いの塔・最上層</translation>
    </message>
    <message>
        <source>Words to look for, or a comparison such as =iron, !=0 or &gt;=5</source>
        <translation>検索する語、または =iron、!=0、&gt;=5 などの比較式</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Writes every page and table of the chosen game. Files that Farlook did not make are never overwritten.</source>
        <translation>選んだゲームのすべてのページと表を書き出します。Farlookが作成したもの以外のファイルは上書きしません。</translation>
    </message>
    <message>
        <source>Written there already</source>
        <translation>すでに書かれている文字</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>誤りの合計</translation>
    </message>
    <message>
        <source>You and your god</source>
        <translation>自分と神</translation>
    </message>
    <message>
        <source>You are a Tourist below level 15, or wear a dunce cap or an uncovered shirt.</source>
        <translation>レベル15未満の観光客であるか、dunce capをかぶっているか、シャツが見えている場合です。</translation>
    </message>
    <message>
        <source>You are confused and have gold at each attempt, and each monster is gone before the next.</source>
        <translation>毎回混乱していて金貨を持っており、モンスターは次の試行までにいなくなるものとします。</translation>
    </message>
    <message>
        <source>You are held, and so taken to be inside it, where you cannot miss.</source>
        <translation>捕まっているため、相手の体内にいるものとします。体内では攻撃は外れません。</translation>
    </message>
    <message>
        <source>You are in your own form, without unchanging or polymorph control, and the dragon is not genocided.</source>
        <translation>あなたは本来の姿で、無変化も変化制御もなく、そのドラゴンは虐殺されていません。</translation>
    </message>
    <message>
        <source>You are not on the Rogue level. What falls beside you is not counted.</source>
        <translation>Rogueの階ではないものとします。隣に落ちる物は数えません。</translation>
    </message>
    <message>
        <source>You are not on the top floor of the Wizard&apos;s Tower, from which you cannot rise.</source>
        <translation>上昇できない魔法使いの塔の最上階にはいないものとします。</translation>
    </message>
    <message>
        <source>You are not on the top level of this branch, from which you cannot rise.</source>
        <translation>上昇できないこの分岐の最上階にはいないものとします。</translation>
    </message>
    <message>
        <source>You are not walled in or in a stinking cloud, and no water stands on another god&apos;s altar.</source>
        <translation>壁に閉じ込められておらず、悪臭雲の中にもおらず、他の神の祭壇に水は置かれていないものとします。</translation>
    </message>
    <message>
        <source>You are off the ground</source>
        <translation>地面から浮いている</translation>
    </message>
    <message>
        <source>You are remade in your own form instead</source>
        <translation>代わりに本来の姿で生まれ変わる</translation>
    </message>
    <message>
        <source>You are remade instead</source>
        <translation>代わりに生まれ変わる</translation>
    </message>
    <message>
        <source>You are slow to load the crossbow</source>
        <translation>クロスボウの装填に手間取る</translation>
    </message>
    <message>
        <source>You are splashed</source>
        <translation>しぶきを浴びる</translation>
    </message>
    <message>
        <source>You are strong enough to tear through it</source>
        <translation>引きちぎれるだけの力がある</translation>
    </message>
    <message>
        <source>You are told of a trap</source>
        <translation>罠があると告げられる</translation>
    </message>
    <message>
        <source>You are too hungry to teleport</source>
        <translation>空腹すぎて瞬間移動できない</translation>
    </message>
    <message>
        <source>You are too slight for the other god&apos;s notice</source>
        <translation>未熟すぎて相手の神の目に留まらない</translation>
    </message>
    <message>
        <source>You are warned off the fountain</source>
        <translation>泉を使わないよう警告される</translation>
    </message>
    <message>
        <source>You can climb out with a weight of %1</source>
        <translation>重さ%1なら這い上がれる</translation>
    </message>
    <message>
        <source>You can safely pray, so your prayer timeout is 0</source>
        <translation>安全に祈れるので、祈りの待ち時間は0です</translation>
    </message>
    <message>
        <source>You can swim or do without air</source>
        <translation>泳げるか、呼吸が要らない</translation>
    </message>
    <message>
        <source>You can wear a shield, so that any further scroll finds it.</source>
        <translation>盾を装備できるため、以後の巻物はその盾に作用します。</translation>
    </message>
    <message>
        <source>You cannot cast %1 now: %2.</source>
        <translation>今は%1を唱えられません：%2。</translation>
    </message>
    <message>
        <source>You cannot cast teleport away now</source>
        <translation>今はteleport awayを唱えられない</translation>
    </message>
    <message>
        <source>You cannot get down to the bottom</source>
        <translation>底まで潜れない</translation>
    </message>
    <message>
        <source>You cannot leave the level this way</source>
        <translation>この方法では階を離れられない</translation>
    </message>
    <message>
        <source>You cannot lift any more</source>
        <translation>これ以上持てない</translation>
    </message>
    <message>
        <source>You cannot move</source>
        <translation>動けない</translation>
    </message>
    <message>
        <source>You cannot safely pray, so your prayer timeout is not over. This offering takes %1 off it, which may end it.</source>
        <translation>安全に祈れないので、祈りの待ち時間は終わっていません。この捧げ物で%1短くなり、終わることもあります。</translation>
    </message>
    <message>
        <source>You cannot stay in the water</source>
        <translation>水中にとどまれない</translation>
    </message>
    <message>
        <source>You cannot stay in the water, and may drown: ask enter-water.</source>
        <translation>水中にはとどまれず、溺れるおそれがあります。enter-waterで調べてください。</translation>
    </message>
    <message>
        <source>You cannot wish for your own quest artifact</source>
        <translation>自分のクエストアーティファクトは願えない</translation>
    </message>
    <message>
        <source>You carry a weight of %1 and can climb out with %2</source>
        <translation>持ち物の重さは%1で、%2までなら這い上がれる</translation>
    </message>
    <message>
        <source>You carry more than is listed, and can drop all of that.</source>
        <translation>一覧にない物も持っており、それらはすべて落とせるものとします。</translation>
    </message>
    <message>
        <source>You carry nothing unidentified, and have noted no appearance.</source>
        <translation>未識別の持ち物はなく、記録した外見もありません。</translation>
    </message>
    <message>
        <source>You carry only %1 gold openly, and the priest takes all of it.</source>
        <translation>袋の外に持っている金貨は%1だけで、僧侶はそのすべてを受け取ります。</translation>
    </message>
    <message>
        <source>You carry the Amulet of Yendor</source>
        <translation>Amulet of Yendorを持っている</translation>
    </message>
    <message>
        <source>You catch it</source>
        <translation>受け止める</translation>
    </message>
    <message>
        <source>You check a box or door until you are told of a trap, and then try once to disarm it.</source>
        <translation>罠があると告げられるまで箱や扉を調べ、その後1回だけ解除を試みます。</translation>
    </message>
    <message>
        <source>You choke, but recover</source>
        <translation>喉を詰まらせるが持ち直す</translation>
    </message>
    <message>
        <source>You cling to the ceiling</source>
        <translation>天井に張り付いている</translation>
    </message>
    <message>
        <source>You dig down through an ordinary grave to the end. Buried goods are left out.</source>
        <translation>普通の墓を最後まで掘り下げます。副葬品は含みません。</translation>
    </message>
    <message>
        <source>You dig down with a pick-axe in ordinary floor and stop at the pit.</source>
        <translation>普通の床をpick-axeで下に掘り、落し穴ができたところでやめます。</translation>
    </message>
    <message>
        <source>You disarm it</source>
        <translation>解除する</translation>
    </message>
    <message>
        <source>You do not aim at yourself, and what the wand&apos;s effect does is not followed.</source>
        <translation>自分には向けず、杖の効果がその後どうなるかは考慮しません。</translation>
    </message>
    <message>
        <source>You do not change beside a hostile monster</source>
        <translation>敵対的なモンスターの隣では変身しない</translation>
    </message>
    <message>
        <source>You do not fall through</source>
        <translation>下へは落ちない</translation>
    </message>
    <message>
        <source>You do not heal, nobody flees or comes to help, and it uses no breath, missile or wand.</source>
        <translation>自分は回復せず、誰も逃げたり助けに来たりせず、相手はブレスも飛び道具も杖も使いません。</translation>
    </message>
    <message>
        <source>You do not know the spell of teleport away.</source>
        <translation>teleport awayの呪文は覚えていません。</translation>
    </message>
    <message>
        <source>You do not land on the very square where your iron ball lies.</source>
        <translation>鉄球のあるマスにちょうど着地することはないものとします。</translation>
    </message>
    <message>
        <source>You do not use the tool between scrolls.</source>
        <translation>巻物を読む合間に道具は使いません。</translation>
    </message>
    <message>
        <source>You do not zap the wand between scrolls.</source>
        <translation>巻物を読む合間に杖は振りません。</translation>
    </message>
    <message>
        <source>You duck half of the blast</source>
        <translation>身をかがめて爆風の半分を避ける</translation>
    </message>
    <message>
        <source>You eat its brain</source>
        <translation>相手の脳を食べる</translation>
    </message>
    <message>
        <source>You eat to the end unless the game stops you.</source>
        <translation>ゲームに中断されない限り、最後まで食べます。</translation>
    </message>
    <message>
        <source>You escape a trap that you know of</source>
        <translation>知っている罠をかわす</translation>
    </message>
    <message>
        <source>You fail without blundering onto it</source>
        <translation>失敗するが、踏み込みはしない</translation>
    </message>
    <message>
        <source>You fail: a d20 beats Intelligence + 4 + half your level - twice the book&apos;s</source>
        <translation>失敗する：d20が知力＋4＋レベルの半分－本のレベルの2倍を上回る</translation>
    </message>
    <message>
        <source>You fall asleep: a d25 beats your Wisdom</source>
        <translation>眠ってしまう：d25が賢さを上回る</translation>
    </message>
    <message>
        <source>You fall in once and climb straight out, dropping nothing.</source>
        <translation>1回落ちて、何も落とさずにすぐ這い上がります。</translation>
    </message>
    <message>
        <source>You find it</source>
        <translation>見つける</translation>
    </message>
    <message>
        <source>You gain %1 Luck.</source>
        <translation>運が%1上がります。</translation>
    </message>
    <message>
        <source>You gain %1 to %2 Luck.</source>
        <translation>運が%1～%2上がります。</translation>
    </message>
    <message>
        <source>You gain it: the monster&apos;s level, in %1</source>
        <translation>能力を得る：%1分の（モンスターのレベル）</translation>
    </message>
    <message>
        <source>You gain nothing from it.</source>
        <translation>何も得られません。</translation>
    </message>
    <message>
        <source>You gain one more point</source>
        <translation>さらに1ポイント得る</translation>
    </message>
    <message>
        <source>You gain or regain one level; experience and magic give the same.</source>
        <translation>レベルを1つ得るか取り戻します。経験でも魔法でも増え方は同じです。</translation>
    </message>
    <message>
        <source>You get a map if Luck is negative or you already see invisible</source>
        <translation>運が負か、すでに可視の能力があれば地図を得る</translation>
    </message>
    <message>
        <source>You get on: your level and its tameness, in 20</source>
        <translation>乗れる：確率は（レベル＋なつき度）／20</translation>
    </message>
    <message>
        <source>You go the wrong way</source>
        <translation>違う方向へ進む</translation>
    </message>
    <message>
        <source>You go under 12 to 15 moves after sinking in.</source>
        <translation>はまってから12～15手で沈みます。</translation>
    </message>
    <message>
        <source>You guess how to write an unknown scroll</source>
        <translation>知らない巻物の書き方を当てる</translation>
    </message>
    <message>
        <source>You had killed the Wizard of Yendor when you last prayed.</source>
        <translation>前回祈った時点で、Wizard of Yendorを倒していました。</translation>
    </message>
    <message>
        <source>You had not killed the Wizard of Yendor, or done the invocation, when you last prayed.</source>
        <translation>前回祈った時点で、Wizard of Yendorを倒しておらず、儀式も行っていませんでした。</translation>
    </message>
    <message>
        <source>You have %1 of %2 hit points, so the next blow may kill.</source>
        <translation>体力は%2のうち%1で、次の一撃で死ぬおそれがあります。</translation>
    </message>
    <message>
        <source>You have %1; without that, %2.</source>
        <translation>%1があります。ない場合：%2。</translation>
    </message>
    <message>
        <source>You have 5 turns from when it began. You can neither eat nor drink.</source>
        <translation>始まってから5ターンの猶予です。食べることも飲むこともできません。</translation>
    </message>
    <message>
        <source>You have 9 turns at most, and 2 from &quot;You are turning into&quot; a green slime.</source>
        <translation>猶予は最大9ターンで、「You are turning into」a green slimeの表示からは2ターンです。</translation>
    </message>
    <message>
        <source>You have been in this room before</source>
        <translation>この部屋に入ったことがある</translation>
    </message>
    <message>
        <source>You have it already, so you get an ordinary item of its kind</source>
        <translation>すでに持っているので、同じ種類の普通のアイテムになる</translation>
    </message>
    <message>
        <source>You have less than the %1 nutrition that teleporting needs.</source>
        <translation>瞬間移動に必要な栄養%1に足りません。</translation>
    </message>
    <message>
        <source>You have never abused your alignment.</source>
        <translation>属性に背いたことはないものとします。</translation>
    </message>
    <message>
        <source>You have never prayed.</source>
        <translation>祈ったことはありません。</translation>
    </message>
    <message>
        <source>You have no protection from a spell.</source>
        <translation>呪文による守りはないものとします。</translation>
    </message>
    <message>
        <source>You have not been crowned.</source>
        <translation>戴冠していません。</translation>
    </message>
    <message>
        <source>You have seen the item, and any container is empty.</source>
        <translation>アイテムは見たことがあり、容器なら中は空とします。</translation>
    </message>
    <message>
        <source>You have seen the scroll&apos;s label, or you could not read it blind.</source>
        <translation>巻物のラベルは見たことがあるものとします。そうでなければ盲目では読めません。</translation>
    </message>
    <message>
        <source>You have seen the wand but do not know its kind. You stand on bare floor, add to any writing there, and write one letter.</source>
        <translation>杖は見たことがありますが、種類は知りません。何もない床に立ち、文字があれば書き足す形で、1文字書きます。</translation>
    </message>
    <message>
        <source>You have too little stamina, and it drops</source>
        <translation>力が足りず、取り落とす</translation>
    </message>
    <message>
        <source>You have two turns from &quot;You are slowing down&quot;, and one from &quot;Your limbs are stiffening&quot;. After that you cannot move.</source>
        <translation>猶予は「You are slowing down」から2ターン、「Your limbs are stiffening」から1ターンです。その後は動けません。</translation>
    </message>
    <message>
        <source>You hit, on %1 or less with a d20</source>
        <translation>d20で%1以下なら命中する</translation>
    </message>
    <message>
        <source>You joust it</source>
        <translation>騎乗突撃が決まる</translation>
    </message>
    <message>
        <source>You keep the Eyes of the Overworld on until the blindness has passed.</source>
        <translation>盲目が治るまでEyes of the Overworldを着けたままでいるものとします。</translation>
    </message>
    <message>
        <source>You keep your present form meanwhile.</source>
        <translation>その間は今の姿のままです。</translation>
    </message>
    <message>
        <source>You kick once, at a tree with open floor all round. Killer bees are not genocided.</source>
        <translation>周囲が開けた木を1回蹴ります。killer beeは虐殺されていません。</translation>
    </message>
    <message>
        <source>You knock it back</source>
        <translation>相手を突き飛ばす</translation>
    </message>
    <message>
        <source>You last prayed at turn %1.</source>
        <translation>最後に祈ったのは%1ターン目です。</translation>
    </message>
    <message>
        <source>You let the game pick the piece to destroy.</source>
        <translation>壊す防具はゲームに選ばせます。</translation>
    </message>
    <message>
        <source>You look in your own pack</source>
        <translation>自分の持ち物を探る</translation>
    </message>
    <message>
        <source>You loot in the ordinary way</source>
        <translation>普通に物色する</translation>
    </message>
    <message>
        <source>You make one attempt, and nothing interrupts it. A box lies on the floor under you.</source>
        <translation>試すのは1回で、邪魔は入りません。箱は足元の床にあります。</translation>
    </message>
    <message>
        <source>You may also forget maps and discoveries</source>
        <translation>地図や発見物も忘れることがある</translation>
    </message>
    <message>
        <source>You may also see:</source>
        <translation>次のメッセージが出ることもあります：</translation>
    </message>
    <message>
        <source>You may be unable to blow it.</source>
        <translation>吹けないかもしれません。</translation>
    </message>
    <message>
        <source>You may drown: %1.</source>
        <translation>溺れるおそれがあります：%1。</translation>
    </message>
    <message>
        <source>You may faint at any turn. Your nutrition is 0 at most, and below %1 you starve.</source>
        <translation>いつ気絶してもおかしくありません。栄養は0以下で、%1を下回ると餓死します。</translation>
    </message>
    <message>
        <source>You may have only this move: its next wrapping blow that hits drowns you.</source>
        <translation>残りはこの1手だけかもしれません。次に巻きつき攻撃が当たると溺れ死にます。</translation>
    </message>
    <message>
        <source>You meet her gaze though you hallucinate</source>
        <translation>幻覚中でも彼女と目が合う</translation>
    </message>
    <message>
        <source>You meet its gaze</source>
        <translation>相手と目が合う</translation>
    </message>
    <message>
        <source>You meet its gaze though you hallucinate</source>
        <translation>幻覚中でも相手と目が合う</translation>
    </message>
    <message>
        <source>You must be on sound legs, unburdened and fed, with Strength 6.</source>
        <translation>足に怪我がなく、荷物が軽く、空腹でなく、強さが6以上必要です。</translation>
    </message>
    <message>
        <source>You must not be levitating, flying or water walking.</source>
        <translation>浮遊、飛行、水上歩行の状態ではできません。</translation>
    </message>
    <message>
        <source>You name monsters that are neither your role, your race nor your form.</source>
        <translation>自分の職業、種族、今の姿のどれでもないモンスターを指定します。</translation>
    </message>
    <message>
        <source>You only bash it with your %1; give weapon to try another.</source>
        <translation>%1では殴りつけるだけになります。別の武器を試すには weapon を指定してください。</translation>
    </message>
    <message>
        <source>You only feel a wrenching sensation</source>
        <translation>ねじられる感覚がするだけ</translation>
    </message>
    <message>
        <source>You punch twice</source>
        <translation>2回殴る</translation>
    </message>
    <message>
        <source>You read on if you are warned, and nothing interrupts you.</source>
        <translation>警告されても読み続け、邪魔は入らないものとします。</translation>
    </message>
    <message>
        <source>You recover between tries, and your luck items stay as they are.</source>
        <translation>試行の合間に回復し、運のアイテムは変わらないものとします。</translation>
    </message>
    <message>
        <source>You recover between tries, no attribute is near its limit, and your luck items stay as they are.</source>
        <translation>試行の合間に回復し、限界に近い能力値はなく、運に関わるアイテムは変わらないものとします。</translation>
    </message>
    <message>
        <source>You reflect the gaze, which kills it if it can see you</source>
        <translation>にらみを反射し、相手にこちらが見えていれば倒す</translation>
    </message>
    <message>
        <source>You refuse to pay</source>
        <translation>支払いを拒む</translation>
    </message>
    <message>
        <source>You resist hallucination</source>
        <translation>幻覚への耐性がある</translation>
    </message>
    <message>
        <source>You resist stoning</source>
        <translation>石化への耐性がある</translation>
    </message>
    <message>
        <source>You resist the poison</source>
        <translation>毒への耐性がある</translation>
    </message>
    <message>
        <source>You say no whenever it asks, and it has not just seduced you.</source>
        <translation>尋ねられたら必ず断り、直前に誘惑されてはいないものとします。</translation>
    </message>
    <message>
        <source>You see</source>
        <translation>表示されるメッセージ</translation>
    </message>
    <message>
        <source>You set no limit on the volley. Erosion of the missiles is left out.</source>
        <translation>連射数は制限しません。飛び道具の劣化は含みません。</translation>
    </message>
    <message>
        <source>You set the trap yourself</source>
        <translation>自分で仕掛けた罠である</translation>
    </message>
    <message>
        <source>You shake the tree</source>
        <translation>木を揺らす</translation>
    </message>
    <message>
        <source>You slip</source>
        <translation>足を滑らせる</translation>
    </message>
    <message>
        <source>You spell the name out in the game, which knows no abbreviations.</source>
        <translation>ゲームは略称を理解しないため、名前は略さず入力するものとします。</translation>
    </message>
    <message>
        <source>You spend one turn in a lingering cloud. The vapors of any boiled potion but sickness and healing are left out.</source>
        <translation>残った雲の中で1ターン過ごします。病気と回復の薬以外の沸騰した薬の蒸気は含みません。</translation>
    </message>
    <message>
        <source>You stand clear, and the ray or explosion covers the square once.</source>
        <translation>あなたは離れた所にいて、光線や爆発はそのマスに1回だけ及びます。</translation>
    </message>
    <message>
        <source>You stand on plain floor, not on stairs or a sink, with no monster near.</source>
        <translation>階段や流し台ではない普通の床に立ち、近くにモンスターはいません。</translation>
    </message>
    <message>
        <source>You stay on the level, and nothing else touches the square.</source>
        <translation>あなたはその階にとどまり、そのマスには他に何も作用しません。</translation>
    </message>
    <message>
        <source>You stay where you are</source>
        <translation>その場にとどまる</translation>
    </message>
    <message>
        <source>You step onto that square, then pick up once or apply a wielded bullwhip downward.</source>
        <translation>そのマスに入り、1回拾うか、手にしたbullwhipを下に向けて使います。</translation>
    </message>
    <message>
        <source>You stop when it gives, and your attributes stay as they are.</source>
        <translation>開いたらやめ、能力値は変わらないものとします。</translation>
    </message>
    <message>
        <source>You strike first, and both of you stand and trade blows to the end.</source>
        <translation>こちらが先制し、双方その場で最後まで殴り合います。</translation>
    </message>
    <message>
        <source>You strike it from behind</source>
        <translation>背後から攻撃する</translation>
    </message>
    <message>
        <source>You summon help instead</source>
        <translation>代わりに仲間を呼ぶ</translation>
    </message>
    <message>
        <source>You survive its passive damage, %1d%2</source>
        <translation>受動攻撃のダメージ（%1d%2）に耐える</translation>
    </message>
    <message>
        <source>You take less with %1.</source>
        <translation>%1があれば軽減されます。</translation>
    </message>
    <message>
        <source>You take one step from plain floor onto an ordinary trap with nothing on it, on a level that allows teleporting.</source>
        <translation>瞬間移動できる階で、普通の床から、上に何もない普通の罠へ1歩進みます。</translation>
    </message>
    <message>
        <source>You teleport out</source>
        <translation>瞬間移動で脱出する</translation>
    </message>
    <message>
        <source>You touch the corpse with your bare hands</source>
        <translation>素手で死体に触れる</translation>
    </message>
    <message>
        <source>You try once, with the real Amulet in your pack.</source>
        <translation>本物のイェンダーの魔除けを持って、1回試みます。</translation>
    </message>
    <message>
        <source>You turn to stone</source>
        <translation>石化する</translation>
    </message>
    <message>
        <source>You wear no suit under the scales.</source>
        <translation>鱗の下に鎧は着ていません。</translation>
    </message>
    <message>
        <source>You wield the weapon before you read. A stack shares one fate.</source>
        <translation>読む前に武器を手にします。まとまりは全体が同じ結果になります。</translation>
    </message>
    <message>
        <source>You wrest a last charge from the empty wand</source>
        <translation>空の杖から最後の1回を絞り出す</translation>
    </message>
    <message>
        <source>You write by name, not by label, on a blank scroll that you have seen.</source>
        <translation>見たことのある白紙の巻物に、ラベルではなく名前を指定して書きます。</translation>
    </message>
    <message>
        <source>You write it correctly though blind</source>
        <translation>盲目でも正しく書ける</translation>
    </message>
    <message>
        <source>You write the eight letters in one go on bare floor, and nothing interrupts you.</source>
        <translation>何もない床に8文字を一度に書き、邪魔は入らないものとします。</translation>
    </message>
    <message>
        <source>Your %1 falls to the floor.</source>
        <translation>%1は床に落ちます。</translation>
    </message>
    <message>
        <source>Your %1 is destroyed.</source>
        <translation>%1は壊れます。</translation>
    </message>
    <message>
        <source>Your Charisma changes the price, and is only supposed here. Paste your status line to set it.</source>
        <translation>魅力で値段が変わりますが、ここでは仮定の値です。ステータス行を貼り付けて設定してください。</translation>
    </message>
    <message>
        <source>Your Luck does not change.</source>
        <translation>運は変わりません。</translation>
    </message>
    <message>
        <source>Your Luck is not known, so the ranges span -13 to 13. Give it to narrow them.</source>
        <translation>運が不明なため、範囲は-13～13を含みます。運を入力すると絞り込めます。</translation>
    </message>
    <message>
        <source>Your Luck may fall by up to %1, or rise by up to %2.</source>
        <translation>運は最大%1下がるか、最大%2上がります。</translation>
    </message>
    <message>
        <source>Your alignment record is not at its limit.</source>
        <translation>属性値は上限に達していません。</translation>
    </message>
    <message>
        <source>Your amulet must come off first, which costs a move.</source>
        <translation>先に魔除けを外す必要があり、1手かかります。</translation>
    </message>
    <message>
        <source>Your armor burns</source>
        <translation>防具が燃える</translation>
    </message>
    <message>
        <source>Your armor class counts as minus</source>
        <translation>アーマークラスの実効値（マイナス）</translation>
    </message>
    <message>
        <source>Your armor class leaves only 1</source>
        <translation>アーマークラスでダメージが1になる</translation>
    </message>
    <message>
        <source>Your armor class takes off</source>
        <translation>アーマークラスによる軽減</translation>
    </message>
    <message>
        <source>Your armor is burnt</source>
        <translation>防具が焦げる</translation>
    </message>
    <message>
        <source>Your armor or your nature decides the form, with no risk of system shock</source>
        <translation>防具か本性で姿が決まり、システムショックの危険はない</translation>
    </message>
    <message>
        <source>Your attack</source>
        <translation>自分の攻撃</translation>
    </message>
    <message>
        <source>Your attack&apos;s effect works</source>
        <translation>攻撃の効果が発揮される</translation>
    </message>
    <message>
        <source>Your bare hand&apos;s damage</source>
        <translation>素手のダメージ</translation>
    </message>
    <message>
        <source>Your base Luck goes from %1 to %2.</source>
        <translation>運の基本値は%1から%2になります。</translation>
    </message>
    <message>
        <source>Your base Luck stays at %1.</source>
        <translation>運の基本値は%1のままです。</translation>
    </message>
    <message>
        <source>Your best chance is a gamble: %1 (%2).</source>
        <translation>最善の手は賭けです：%1（%2）。</translation>
    </message>
    <message>
        <source>Your blow</source>
        <translation>自分の打撃</translation>
    </message>
    <message>
        <source>Your blows destroy the box</source>
        <translation>打撃で箱が壊れる</translation>
    </message>
    <message>
        <source>Your boots are snow boots only if your inventory or discoveries say so. Boots that you type by their look are not fumble boots.</source>
        <translation>靴を snow boots とみなすのは、持ち物か発見物一覧にそうある場合だけです。外見で入力した靴は fumble boots ではないものとします。</translation>
    </message>
    <message>
        <source>Your chance of drowning is %1 beside free land, and %2 with none in reach.</source>
        <translation>溺れる確率は、空いた陸地が隣にあれば%1、なければ%2です。</translation>
    </message>
    <message>
        <source>Your first points of protection</source>
        <translation>最初に得る守りのポイント</translation>
    </message>
    <message>
        <source>Your first search is the last move of a turn.</source>
        <translation>最初の探索は、そのターンの最後の行動とします。</translation>
    </message>
    <message>
        <source>Your form may be unable to use it.</source>
        <translation>今の姿では使えないかもしれません。</translation>
    </message>
    <message>
        <source>Your gear shields the item</source>
        <translation>装備がアイテムを守る</translation>
    </message>
    <message>
        <source>Your god cannot help you in Gehennom</source>
        <translation>ゲヘナでは神の助けは届かない</translation>
    </message>
    <message>
        <source>Your god deals with %1 first, and may stop there.</source>
        <translation>神はまず「%1」に対処し、それだけで終わることがあります。</translation>
    </message>
    <message>
        <source>Your god gives an artifact</source>
        <translation>神がアーティファクトを授ける</translation>
    </message>
    <message>
        <source>Your god is angry</source>
        <translation>神が怒っている</translation>
    </message>
    <message>
        <source>Your god is angry.</source>
        <translation>神は怒っています。</translation>
    </message>
    <message>
        <source>Your god is not angry.</source>
        <translation>神は怒っていません。</translation>
    </message>
    <message>
        <source>Your god may be angry.</source>
        <translation>神は怒っているかもしれません。</translation>
    </message>
    <message>
        <source>Your god wins the altar</source>
        <translation>自分の神が祭壇を勝ち取る</translation>
    </message>
    <message>
        <source>Your god&apos;s favor reaches to your worst trouble</source>
        <translation>神の恩寵が最悪のトラブルに及ぶ</translation>
    </message>
    <message>
        <source>Your god&apos;s gift set the timeout anew</source>
        <translation>神の下賜でタイムアウトが再設定された</translation>
    </message>
    <message>
        <source>Your god&apos;s mood is not known.</source>
        <translation>神の機嫌は不明です。</translation>
    </message>
    <message>
        <source>Your helmet blocks it</source>
        <translation>兜が防ぐ</translation>
    </message>
    <message>
        <source>Your helmet is not the one that looks like a visored helmet, which would shield your eyes.</source>
        <translation>兜は、目を守ってくれるvisored helmetの外見のものではありません。</translation>
    </message>
    <message>
        <source>Your helmet takes the blow</source>
        <translation>兜が衝撃を受け止める</translation>
    </message>
    <message>
        <source>Your hero plays %1, but this answer is for %2.</source>
        <translation>キャラクターは%1のものですが、この回答は%2についてのものです。</translation>
    </message>
    <message>
        <source>Your intrinsics are not known, so none is counted on.</source>
        <translation>内在能力が不明なため、何もないものとして計算します。</translation>
    </message>
    <message>
        <source>Your intrinsics are permanent ones.</source>
        <translation>内在能力は永続的なものとします。</translation>
    </message>
    <message>
        <source>Your lance shatters</source>
        <translation>ランスが砕ける</translation>
    </message>
    <message>
        <source>Your last prayer is not known.</source>
        <translation>最後に祈った時期は不明です。</translation>
    </message>
    <message>
        <source>Your leg is wounded</source>
        <translation>足を怪我する</translation>
    </message>
    <message>
        <source>Your level falls below 1</source>
        <translation>レベルが1を下回る</translation>
    </message>
    <message>
        <source>Your magic resistance implodes</source>
        <translation>魔法防御が内側へ炸裂する</translation>
    </message>
    <message>
        <source>Your maximum hit points have not been worn down below what your levels gave.</source>
        <translation>最大体力は、レベルで得た分を下回るほどには減っていないものとします。</translation>
    </message>
    <message>
        <source>Your maximum hit points rise by %1, and your maximum energy by %2.</source>
        <translation>最大体力は%1、最大魔力は%2上がります。</translation>
    </message>
    <message>
        <source>Your maximum rises by 1</source>
        <translation>最大値が1上がる</translation>
    </message>
    <message>
        <source>Your new body has hit points left</source>
        <translation>新しい体に体力が残る</translation>
    </message>
    <message>
        <source>Your notes leave nothing that it can be. Remove the wrong one.</source>
        <translation>メモに合う候補がありません。誤ったメモを削除してください。</translation>
    </message>
    <message>
        <source>Your nutrition is 50 at most, and falls by about 1 a turn. At 0 you faint, and below %1 you starve.</source>
        <translation>栄養は50以下で、1ターンに約1ずつ減ります。0で気絶し、%1を下回ると餓死します。</translation>
    </message>
    <message>
        <source>Your own Luck allows a wish</source>
        <translation>本来の運が足りて願いを得る</translation>
    </message>
    <message>
        <source>Your own body cannot bear the lava</source>
        <translation>本来の体は溶岩に耐えられない</translation>
    </message>
    <message>
        <source>Your own body, under this form, is not down to its last few hit points.</source>
        <translation>この姿の下にある本来の体は、瀕死ではないものとします。</translation>
    </message>
    <message>
        <source>Your own, without a luckstone&apos;s part</source>
        <translation>luckstoneの分を除いた本来の値</translation>
    </message>
    <message>
        <source>Your pack is not known. Paste your inventory to see the cures in it.</source>
        <translation>持ち物が不明です。持ち物一覧を貼り付けると、使える治療手段が分かります。</translation>
    </message>
    <message>
        <source>Your pack shows no magic marker, so this is for one with %1 charges.</source>
        <translation>持ち物にmagic markerがないため、使用回数が%1のものとして計算しています。</translation>
    </message>
    <message>
        <source>Your pack was last seen whole at turn %1.</source>
        <translation>持ち物全体を最後に確認したのは%1ターン目です。</translation>
    </message>
    <message>
        <source>Your piety provokes a minion</source>
        <translation>信心深さが神の使いを招く</translation>
    </message>
    <message>
        <source>Your prayer timeout is 0</source>
        <translation>祈りのタイムアウトが0である</translation>
    </message>
    <message>
        <source>Your prayer timeout is 0. Until it is, an offering only shortens it.</source>
        <translation>祈りのタイムアウトは0とします。0になるまでは、捧げ物はそれを縮めるだけです。</translation>
    </message>
    <message>
        <source>Your quest leader has not granted the boon that adds 1 to Luck at each restore.</source>
        <translation>再開のたびに運を1上げる恩恵を、クエストリーダーから受けていません。</translation>
    </message>
    <message>
        <source>Your race and role start with Luck 0; in this game some, such as vampires, start lower.</source>
        <translation>種族と職業による初期の運は0とします。このゲームでは吸血鬼など、それより低く始まるものもあります。</translation>
    </message>
    <message>
        <source>Your record turns it against you</source>
        <translation>属性値のせいで敵対する</translation>
    </message>
    <message>
        <source>Your roll to hit</source>
        <translation>自分の命中判定</translation>
    </message>
    <message>
        <source>Your screen</source>
        <translation>自分の画面</translation>
    </message>
    <message>
        <source>Your skill (%1) is basic.</source>
        <translation>スキル（%1）は入門者とします。</translation>
    </message>
    <message>
        <source>Your skill and experience against a level %1 spell change that by %2</source>
        <translation>レベル%1の呪文に対するスキルと経験で%2変わる</translation>
    </message>
    <message>
        <source>Your skill is the least that fits your spell list: %1.</source>
        <translation>スキルは呪文一覧に合う最も低いものとします：%1。</translation>
    </message>
    <message>
        <source>Your speed gives you more movement</source>
        <translation>速さで行動力が増える</translation>
    </message>
    <message>
        <source>Your spell list gives the chance, which the rest of your paste does not explain</source>
        <translation>確率は呪文一覧によります。貼り付けた他の内容からは説明できません</translation>
    </message>
    <message>
        <source>Your status line is not known.</source>
        <translation>ステータス行が不明です。</translation>
    </message>
    <message>
        <source>Your steed has no reflection.</source>
        <translation>乗騎に反射能力はありません。</translation>
    </message>
    <message>
        <source>Your steed takes the fall</source>
        <translation>落下の衝撃は乗騎が受ける</translation>
    </message>
    <message>
        <source>Your things get wet.</source>
        <translation>持ち物が濡れます。</translation>
    </message>
    <message>
        <source>Your throw</source>
        <translation>自分の投擲</translation>
    </message>
    <message>
        <source>Your unidentified %1 counts as: %2.</source>
        <translation>未識別の%1は次のものとして扱います：%2。</translation>
    </message>
    <message>
        <source>Your weapon breaks</source>
        <translation>武器が壊れる</translation>
    </message>
    <message>
        <source>Your weapon erodes</source>
        <translation>武器が劣化する</translation>
    </message>
    <message>
        <source>Yours when the level was made.</source>
        <translation>その階が生成された時点の自分の値です。</translation>
    </message>
    <message>
        <source>Zombies and mummies are not genocided.</source>
        <translation>ゾンビとミイラは虐殺されていません。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>a %1 cannot fight with two weapons</source>
        <translation>%1 は二刀流ができません</translation>
    </message>
    <message>
        <source>a Knight&apos;s move</source>
        <translation>騎士の桂馬跳び</translation>
    </message>
    <message>
        <source>a Kop&apos;s threats</source>
        <translation>警備員の脅し</translation>
    </message>
    <message>
        <source>a black pudding appears</source>
        <translation>black puddingが現れる</translation>
    </message>
    <message>
        <source>a blindfold</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>a blow may make your form explode, and Farlook does not know what follows</source>
        <translation>打撃で今の姿が爆発することがあり、Farlookにはその後がわかりません</translation>
    </message>
    <message>
        <source>a boulder nearby, or a scroll of earth that is not cursed</source>
        <translation>近くの岩、または呪われていないscroll of earth</translation>
    </message>
    <message>
        <source>a bullwhip</source>
        <translation>bullwhip</translation>
    </message>
    <message>
        <source>a can of grease</source>
        <translation>can of grease</translation>
    </message>
    <message>
        <source>a cavern</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>a command in a wiki comment may not read or write files</source>
        <translation>Wikiのコメント内のコマンドはファイルを読み書きできません</translation>
    </message>
    <message>
        <source>a command in a wiki comment may not use %1</source>
        <translation>Wikiのコメント内のコマンドでは %1 を使えません</translation>
    </message>
    <message>
        <source>a corpse</source>
        <translation>死体</translation>
    </message>
    <message>
        <source>a court of monsters appears</source>
        <translation>廷臣のモンスターたちが現れる</translation>
    </message>
    <message>
        <source>a curative spell</source>
        <translation>治癒の呪文</translation>
    </message>
    <message>
        <source>a curse</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>a curse falls on you or your things</source>
        <translation>自分か持ち物に呪いがかかる</translation>
    </message>
    <message>
        <source>a curse holds on what you wear in its place</source>
        <translation>その場所に着けているものが呪われていて外せません</translation>
    </message>
    <message>
        <source>a cursed blindfold</source>
        <translation>呪われた目隠し</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing</source>
        <translation>呪われた角は何も治しません</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing, and may cut a sick hero&apos;s time to a third; the outcome hangs on the time left, which you cannot see</source>
        <translation>呪われた角は何も治さず、病気の残り時間を3分の1に縮めることがあります。結果は見えない残り時間しだいです</translation>
    </message>
    <message>
        <source>a cursed horn cures nothing, and may make you vomit at once, which Farlook does not follow</source>
        <translation>呪われた角は何も治さず、すぐに嘔吐させることがありますが、Farlookはそれを追いません</translation>
    </message>
    <message>
        <source>a cursed horn is followed for one use only; leave it out</source>
        <translation>呪われた角は1回の使用だけを追います。この指定を外してください</translation>
    </message>
    <message>
        <source>a cursed item</source>
        <translation>呪われたアイテム</translation>
    </message>
    <message>
        <source>a deadly dose</source>
        <translation>致死量の毒</translation>
    </message>
    <message>
        <source>a deadly illness starts</source>
        <translation>致命的な病気にかかる</translation>
    </message>
    <message>
        <source>a demon lord is summoned</source>
        <translation>悪魔の君主が召喚される</translation>
    </message>
    <message>
        <source>a djinni comes out</source>
        <translation>ジンが出てくる</translation>
    </message>
    <message>
        <source>a door&apos;s lock takes a skeleton key, lock pick or credit card</source>
        <translation>扉の錠には skeleton key、lock pick、credit card のどれかが必要です</translation>
    </message>
    <message>
        <source>a dragon comes</source>
        <translation>ドラゴンが来る</translation>
    </message>
    <message>
        <source>a dry pit is left</source>
        <translation>乾いた落し穴が残る</translation>
    </message>
    <message>
        <source>a flash, a roar and monsters</source>
        <translation>閃光と轟音とモンスター</translation>
    </message>
    <message>
        <source>a flying form</source>
        <translation>飛べる姿</translation>
    </message>
    <message>
        <source>a foocubus appears</source>
        <translation>夢魔が現れる</translation>
    </message>
    <message>
        <source>a form that can sink and pick things up</source>
        <translation>水に沈めて物を拾える姿</translation>
    </message>
    <message>
        <source>a gelatinous cube cannot eat an amulet, which is of iron; try &apos;xorn&apos;</source>
        <translation>gelatinous cube は鉄製の魔除けを食べられません。&apos;xorn&apos; を試してください</translation>
    </message>
    <message>
        <source>a ghost comes out</source>
        <translation>幽霊が出てくる</translation>
    </message>
    <message>
        <source>a ghoul</source>
        <translation>ghoul</translation>
    </message>
    <message>
        <source>a ghoul eats only flesh</source>
        <translation>グールは肉しか食べません</translation>
    </message>
    <message>
        <source>a god sends a minion against you</source>
        <translation>神が使いを差し向ける</translation>
    </message>
    <message>
        <source>a god&apos;s lightning and disintegration beam hit you</source>
        <translation>神の稲妻と分解光線に撃たれる</translation>
    </message>
    <message>
        <source>a golem rises</source>
        <translation>ゴーレムが生まれる</translation>
    </message>
    <message>
        <source>a helmet</source>
        <translation>兜</translation>
    </message>
    <message>
        <source>a hero has at most %1 items</source>
        <translation>キャラクターのアイテムは%1個までです</translation>
    </message>
    <message>
        <source>a hero in %1 resists stoning only by being polymorphed; give a form, such as &apos;form=xorn&apos;</source>
        <translation>%1では変化中にしか石化耐性を得られません。&apos;form=xorn&apos; のように姿を指定してください</translation>
    </message>
    <message>
        <source>a hero&apos;s text has at most %1 lines, far more than any dumplog</source>
        <translation>キャラクターのテキストは%1行までです（どのダンプログよりも十分に長い上限です）</translation>
    </message>
    <message>
        <source>a hero&apos;s text is at most 2 MiB, far more than any dumplog</source>
        <translation>キャラクターのテキストは 2 MiB までです（どのダンプログよりも十分に大きい上限です）</translation>
    </message>
    <message>
        <source>a hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>a hit with a roll of %1</source>
        <translation>出目%1で命中</translation>
    </message>
    <message>
        <source>a lawful god abhors your undead form</source>
        <translation>秩序の神がアンデッドの姿を忌み嫌う</translation>
    </message>
    <message>
        <source>a level and Wisdom are taken</source>
        <translation>レベルと賢さを奪われる</translation>
    </message>
    <message>
        <source>a list holds at most %1 items</source>
        <translation>リストのアイテムは%1個までです</translation>
    </message>
    <message>
        <source>a maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>a mimic posing as a boulder</source>
        <translation>岩に化けたミミック</translation>
    </message>
    <message>
        <source>a minion</source>
        <translation>神の使い</translation>
    </message>
    <message>
        <source>a miss</source>
        <translation>外れ</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>a monster appears</source>
        <translation>モンスターが現れる</translation>
    </message>
    <message>
        <source>a monster comes</source>
        <translation>モンスターが来る</translation>
    </message>
    <message>
        <source>a monster holds you</source>
        <translation>モンスターに捕まっています</translation>
    </message>
    <message>
        <source>a monster strikes only with a weapon or a cockatrice corpse, not with the %1</source>
        <translation>モンスターが振るうのは武器か cockatrice corpse だけで、%1 は使いません</translation>
    </message>
    <message>
        <source>a mummy</source>
        <translation>ミイラ</translation>
    </message>
    <message>
        <source>a mummy rises</source>
        <translation>ミイラが起き上がる</translation>
    </message>
    <message>
        <source>a muttered cantrip</source>
        <translation>呪文のつぶやき</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>a name has at most %1 characters</source>
        <translation>名前は%1文字までです</translation>
    </message>
    <message>
        <source>a new game has no Luck to bring along; add saved-when, or leave base-luck at 0</source>
        <translation>新しいゲームに持ち越す運はありません。saved-when を加えるか、base-luck を0のままにしてください</translation>
    </message>
    <message>
        <source>a notebook holds at most %1 notes</source>
        <translation>手帳のメモは%1件までです</translation>
    </message>
    <message>
        <source>a pack has at most 52 slots and gold; reduce carrying</source>
        <translation>持ち物は52枠と金貨までです。carrying を減らしてください</translation>
    </message>
    <message>
        <source>a pick-axe</source>
        <translation>pick-axe</translation>
    </message>
    <message>
        <source>a piece of armor is destroyed</source>
        <translation>防具が1つ壊れる</translation>
    </message>
    <message>
        <source>a piece of your armor is destroyed</source>
        <translation>着ている防具が1つ壊れる</translation>
    </message>
    <message>
        <source>a point of an attribute</source>
        <translation>能力値1ポイント</translation>
    </message>
    <message>
        <source>a poisoned needle</source>
        <translation>毒針</translation>
    </message>
    <message>
        <source>a poisoned needle pricks you</source>
        <translation>毒針に刺される</translation>
    </message>
    <message>
        <source>a potion is destroyed</source>
        <translation>薬が壊れる</translation>
    </message>
    <message>
        <source>a quarter or less</source>
        <translation>4分の1以下</translation>
    </message>
    <message>
        <source>a quarter to half</source>
        <translation>4分の1超～半分</translation>
    </message>
    <message>
        <source>a quarterstaff</source>
        <translation>quarterstaff</translation>
    </message>
    <message>
        <source>a quest leader may catch a quest artifact</source>
        <translation>クエストのリーダーはクエストアーティファクトを受け止めることがあります</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>a random potion</source>
        <translation>ランダムな薬</translation>
    </message>
    <message>
        <source>a ring is destroyed</source>
        <translation>指輪が壊れる</translation>
    </message>
    <message>
        <source>a ring, boots, potion or spell of levitation</source>
        <translation>浮遊の指輪、靴、薬、または呪文</translation>
    </message>
    <message>
        <source>a saddle</source>
        <translation>鞍</translation>
    </message>
    <message>
        <source>a salamander</source>
        <translation>salamander</translation>
    </message>
    <message>
        <source>a saved hero needs a name</source>
        <translation>保存するキャラクターには名前が必要です</translation>
    </message>
    <message>
        <source>a scroll burns</source>
        <translation>巻物が燃える</translation>
    </message>
    <message>
        <source>a second weapon needs a first</source>
        <translation>二本目の武器には一本目が必要です</translation>
    </message>
    <message>
        <source>a sewer rat appears</source>
        <translation>sewer ratが現れる</translation>
    </message>
    <message>
        <source>a shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>a shifted vampire strikes only as &apos;monster=wolf&apos; or &apos;monster=vampire bat&apos;</source>
        <translation>変身した吸血鬼が攻撃するのは &apos;monster=wolf&apos; か &apos;monster=vampire bat&apos; のときだけです</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>電撃</translation>
    </message>
    <message>
        <source>a skilled caster aims this spell at a square, at most 10 away</source>
        <translation>熟練者はこの呪文を10マス以内のマスに向けて放ちます</translation>
    </message>
    <message>
        <source>a skilled caster must see the square that this spell is aimed at, and be out of the water</source>
        <translation>熟練者はこの呪文の目標のマスが見えていて、水の外にいる必要があります</translation>
    </message>
    <message>
        <source>a spellbook burns</source>
        <translation>魔法書が燃える</translation>
    </message>
    <message>
        <source>a squeaky board needs a can of grease or a potion of oil</source>
        <translation>きしむ板には can of grease か potion of oil が必要です</translation>
    </message>
    <message>
        <source>a stack holds at most %1 items</source>
        <translation>一まとめにできるのは%1個までです</translation>
    </message>
    <message>
        <source>a stack of %1</source>
        <translation>%1個まとめて</translation>
    </message>
    <message>
        <source>a stinking cloud rises</source>
        <translation>悪臭雲が立ちのぼる</translation>
    </message>
    <message>
        <source>a swamp</source>
        <translation>沼地</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows</source>
        <translation>表は%1行までです</translation>
    </message>
    <message>
        <source>a tame flying steed</source>
        <translation>飛べて騎乗できるペット</translation>
    </message>
    <message>
        <source>a teleport</source>
        <translation>瞬間移動</translation>
    </message>
    <message>
        <source>a teleport or an alarm</source>
        <translation>瞬間移動または警報</translation>
    </message>
    <message>
        <source>a tower of flame</source>
        <translation>火柱</translation>
    </message>
    <message>
        <source>a tower of flame bursts out</source>
        <translation>火柱が噴き出す</translation>
    </message>
    <message>
        <source>a tower of flame erupts</source>
        <translation>火柱が立ちのぼる</translation>
    </message>
    <message>
        <source>a trouble</source>
        <translation>トラブル</translation>
    </message>
    <message>
        <source>a unicorn catches it; ask throw-gem</source>
        <translation>ユニコーンが受け止めます。throw-gem で質問してください</translation>
    </message>
    <message>
        <source>a vapor leaves you helpless</source>
        <translation>蒸気で行動不能になる</translation>
    </message>
    <message>
        <source>a vision</source>
        <translation>幻視</translation>
    </message>
    <message>
        <source>a wand explodes</source>
        <translation>杖が爆発する</translation>
    </message>
    <message>
        <source>a wand of cold, a frost horn, cone of cold or cold breath</source>
        <translation>wand of cold、frost horn、cone of cold、または冷気のブレス</translation>
    </message>
    <message>
        <source>a wand of fire, a fire horn, a potion of oil, fireball or fire breath</source>
        <translation>wand of fire、fire horn、potion of oil、fireball、または炎のブレス</translation>
    </message>
    <message>
        <source>a wand of teleportation, or teleport away</source>
        <translation>wand of teleportationまたはteleport away</translation>
    </message>
    <message>
        <source>a water demon appears</source>
        <translation>water demonが現れる</translation>
    </message>
    <message>
        <source>a water elemental appears</source>
        <translation>water elementalが現れる</translation>
    </message>
    <message>
        <source>a water nymph appears</source>
        <translation>water nymphが現れる</translation>
    </message>
    <message>
        <source>a wiki comment must name a command that makes a table, such as table or ask</source>
        <translation>Wikiのコメントには table や ask など表を作るコマンドを書いてください</translation>
    </message>
    <message>
        <source>a wish fails</source>
        <translation>願いがかなわない</translation>
    </message>
    <message>
        <source>a wish or Luck</source>
        <translation>願いまたは運</translation>
    </message>
    <message>
        <source>a working trap goes off</source>
        <translation>生きている罠が作動する</translation>
    </message>
    <message>
        <source>a xorn</source>
        <translation>xorn</translation>
    </message>
    <message>
        <source>a zombie</source>
        <translation>ゾンビ</translation>
    </message>
    <message>
        <source>a zombie rises</source>
        <translation>ゾンビが起き上がる</translation>
    </message>
    <message>
        <source>acid</source>
        <translation>酸</translation>
    </message>
    <message>
        <source>acid burns you</source>
        <translation>酸で焼かれる</translation>
    </message>
    <message>
        <source>acid resistance</source>
        <translation>酸耐性</translation>
    </message>
    <message>
        <source>acidic to eat</source>
        <translation>食べると酸で傷つく</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>adornment</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>aggravate monster</source>
        <translation>反感</translation>
    </message>
    <message>
        <source>aggravation</source>
        <translation>反感</translation>
    </message>
    <message>
        <source>air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>all outcomes</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>also called %1</source>
        <translation>別名：%1</translation>
    </message>
    <message>
        <source>altar</source>
        <translation>祭壇</translation>
    </message>
    <message>
        <source>altar of another alignment</source>
        <translation>他の属性の祭壇</translation>
    </message>
    <message>
        <source>altar of random alignment</source>
        <translation>ランダムな属性の祭壇</translation>
    </message>
    <message>
        <source>altar of your starting alignment</source>
        <translation>開始時の属性の祭壇</translation>
    </message>
    <message>
        <source>altar to Moloch</source>
        <translation>モーロックの祭壇</translation>
    </message>
    <message>
        <source>amulet</source>
        <translation>魔除け</translation>
    </message>
    <message>
        <source>an SQL statement is text of at most 100 kB</source>
        <translation>SQL文は 100 kB 以下のテキストにしてください</translation>
    </message>
    <message>
        <source>an amulet of flying, or a flying form</source>
        <translation>amulet of flying、または飛べる姿</translation>
    </message>
    <message>
        <source>an amulet of magical breathing, or a form that swims or needs no air</source>
        <translation>amulet of magical breathing、または泳げるか呼吸の要らない姿</translation>
    </message>
    <message>
        <source>an angry shopkeeper</source>
        <translation>怒っている店主</translation>
    </message>
    <message>
        <source>an attribute falls</source>
        <translation>能力値が下がる</translation>
    </message>
    <message>
        <source>an attribute rises</source>
        <translation>能力値が上がる</translation>
    </message>
    <message>
        <source>an earth elemental</source>
        <translation>earth elemental</translation>
    </message>
    <message>
        <source>an eel&apos;s grip</source>
        <translation>ウナギの巻きつき</translation>
    </message>
    <message>
        <source>an elemental is stronger on its own Plane, and Farlook does not know which you are on; give your hero&apos;s plane</source>
        <translation>精霊は自分の精霊界では強くなりますが、Farlookにはどの精霊界にいるかわかりません。キャラクターの精霊界を指定してください</translation>
    </message>
    <message>
        <source>an engraving, sink or altar test</source>
        <translation>刻み、流し台、祭壇のテスト</translation>
    </message>
    <message>
        <source>an explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>an item is blessed, uncursed or cursed; give only one of those</source>
        <translation>アイテムは blessed、uncursed、cursed のどれかです。一つだけ指定してください</translation>
    </message>
    <message>
        <source>an item is cursed or loses its blessing</source>
        <translation>アイテムが呪われるか祝福を失う</translation>
    </message>
    <message>
        <source>an item is disenchanted</source>
        <translation>アイテムの強化値が下がる</translation>
    </message>
    <message>
        <source>an item&apos;s line has at most %1 characters</source>
        <translation>アイテムの行は%1文字までです</translation>
    </message>
    <message>
        <source>an offering on another god&apos;s high altar brings lightning and disintegration</source>
        <translation>他の神の高位の祭壇で捧げると、雷と分解が降りかかります</translation>
    </message>
    <message>
        <source>an oilskin sack that is not cursed</source>
        <translation>呪われていないoilskin sack</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>animal shape</source>
        <translation>獣の姿</translation>
    </message>
    <message>
        <source>another monster</source>
        <translation>他のモンスター</translation>
    </message>
    <message>
        <source>another piece evaporates</source>
        <translation>別の防具が蒸発する</translation>
    </message>
    <message>
        <source>another program has locked the knowledge base%1; close it and try again</source>
        <translation>別のプログラムが知識ベース%1をロックしています。それを閉じてやり直してください</translation>
    </message>
    <message>
        <source>another weapon is welded to your hand</source>
        <translation>別の武器が手に貼りついています</translation>
    </message>
    <message>
        <source>anti-magic field</source>
        <translation>反魔法の罠</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>any of %1 kinds</source>
        <translation>%1種類のいずれか</translation>
    </message>
    <message>
        <source>any of: %1</source>
        <translation>次から任意：%1</translation>
    </message>
    <message>
        <source>any sleeping monsters wake</source>
        <translation>眠っているモンスターが目を覚ます</translation>
    </message>
    <message>
        <source>apply the %1</source>
        <translation>%1を使う</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>armor cannot be worn inside a container; use worn=no</source>
        <translation>入れ物の中の防具は着用できません。worn=no にしてください</translation>
    </message>
    <message>
        <source>armor class</source>
        <translation>アーマークラス</translation>
    </message>
    <message>
        <source>armor of yours is destroyed</source>
        <translation>自分の防具が壊れる</translation>
    </message>
    <message>
        <source>arrow trap</source>
        <translation>矢の罠</translation>
    </message>
    <message>
        <source>artifacts</source>
        <translation>アーティファクト</translation>
    </message>
    <message>
        <source>ask needs a scenario, such as enchant-armor; &apos;farlook scenarios&apos; lists them</source>
        <translation>ask には enchant-armor などのシナリオが必要です。一覧は &apos;farlook scenarios&apos; で表示できます</translation>
    </message>
    <message>
        <source>asking for your own race only remakes you; try then=expires</source>
        <translation>自分の種族を選ぶと生まれ変わるだけです。then=expires を試してください</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>睡眠中</translation>
    </message>
    <message>
        <source>astral vision</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>astray</source>
        <translation>あらぬ方向</translation>
    </message>
    <message>
        <source>at least %1 × %2</source>
        <translation>少なくとも%1 × %2</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>1回以上</translation>
    </message>
    <message>
        <source>at night it steals intrinsics</source>
        <translation>夜には内在能力を盗まれる</translation>
    </message>
    <message>
        <source>at the monster</source>
        <translation>モンスターの方向</translation>
    </message>
    <message>
        <source>at yourself</source>
        <translation>自分自身</translation>
    </message>
    <message>
        <source>attacking it in melee brings missiles on you for up to %1 damage</source>
        <translation>近接攻撃すると魔法の矢を浴び、最大%1のダメージを受ける</translation>
    </message>
    <message>
        <source>attacking it in melee can burn you for up to %1 damage</source>
        <translation>近接攻撃すると炎で最大%1のダメージを受けることがある</translation>
    </message>
    <message>
        <source>attacking it in melee can freeze you for up to %1 damage</source>
        <translation>近接攻撃すると冷気で最大%1のダメージを受けることがある</translation>
    </message>
    <message>
        <source>attacking it in melee can paralyse you for long enough to be killed by anything</source>
        <translation>近接攻撃すると、どんな相手にも殺されかねないほど長く麻痺することがある</translation>
    </message>
    <message>
        <source>attacking it in melee can paralyse you for up to %1 turns</source>
        <translation>近接攻撃すると最大%1ターン麻痺することがある</translation>
    </message>
    <message>
        <source>attacking it in melee can shock you for up to %1 damage</source>
        <translation>近接攻撃すると電撃で最大%1のダメージを受けることがある</translation>
    </message>
    <message>
        <source>attacking it in melee can stun you</source>
        <translation>近接攻撃すると眩暈を起こすことがある</translation>
    </message>
    <message>
        <source>attributes gained</source>
        <translation>上がる能力値の数</translation>
    </message>
    <message>
        <source>audit takes one file or folder; put a name that has spaces in quotes</source>
        <translation>audit に指定できるファイルやフォルダーは一つです。空白を含む名前は引用符で囲んでください</translation>
    </message>
    <message>
        <source>automatic searching</source>
        <translation>自動探索</translation>
    </message>
    <message>
        <source>away from you</source>
        <translation>自分から離れた所</translation>
    </message>
    <message>
        <source>bad SQL: %1</source>
        <translation>SQLが不正です：%1</translation>
    </message>
    <message>
        <source>bare-handed</source>
        <translation>素手</translation>
    </message>
    <message>
        <source>base Luck</source>
        <translation>運の基本値</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>入門者</translation>
    </message>
    <message>
        <source>bear trap</source>
        <translation>熊の罠</translation>
    </message>
    <message>
        <source>bees</source>
        <translation>蜂の数</translation>
    </message>
    <message>
        <source>being stunned</source>
        <translation>眩暈</translation>
    </message>
    <message>
        <source>beside free land</source>
        <translation>空いた陸地が隣にある</translation>
    </message>
    <message>
        <source>beside the square</source>
        <translation>マスの隣</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>better armor</source>
        <translation>より良い防具</translation>
    </message>
    <message>
        <source>blessed</source>
        <translation>祝福</translation>
    </message>
    <message>
        <source>blind</source>
        <translation>盲目</translation>
    </message>
    <message>
        <source>blinding resistance</source>
        <translation>目くらまし耐性</translation>
    </message>
    <message>
        <source>blindness</source>
        <translation>盲目</translation>
    </message>
    <message>
        <source>blows that land</source>
        <translation>命中する打撃の数</translation>
    </message>
    <message>
        <source>body armor</source>
        <translation>鎧</translation>
    </message>
    <message>
        <source>body armor and robe</source>
        <translation>鎧とローブ</translation>
    </message>
    <message>
        <source>body armor: %1</source>
        <translation>鎧：%1</translation>
    </message>
    <message>
        <source>bonus gained</source>
        <translation>得るボーナス</translation>
    </message>
    <message>
        <source>both hands</source>
        <translation>両手</translation>
    </message>
    <message>
        <source>bottom of the Wizard&apos;s Tower</source>
        <translation>魔法使いの塔の最下層</translation>
    </message>
    <message>
        <source>boulder</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>boulder in trouble</source>
        <translation>問題のある岩</translation>
    </message>
    <message>
        <source>box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>breath</source>
        <translation>ブレス</translation>
    </message>
    <message>
        <source>breathing takes 15 energy</source>
        <translation>ブレスには魔力が15必要です</translation>
    </message>
    <message>
        <source>bullet holes riddle the floor</source>
        <translation>床が弾痕だらけになる</translation>
    </message>
    <message>
        <source>burdened</source>
        <translation>よろめき</translation>
    </message>
    <message>
        <source>burned in</source>
        <translation>焼き付け</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>buy</source>
        <translation>買う</translation>
    </message>
    <message>
        <source>by a portal in a vault, in some games</source>
        <translation>一部のゲームで、金庫の魔法の入口から</translation>
    </message>
    <message>
        <source>by a spell, %1</source>
        <translation>呪文：%1</translation>
    </message>
    <message>
        <source>by its breath, %1</source>
        <translation>ブレス：%1</translation>
    </message>
    <message>
        <source>by the number of boulders, you are in a pit; climb out, and paste the screen again</source>
        <translation>岩の数からすると、落し穴の中にいます。這い出してから画面を貼り直してください</translation>
    </message>
    <message>
        <source>can kill you at these hit points</source>
        <translation>死亡するおそれのある体力</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>無力化</translation>
    </message>
    <message>
        <source>cannot be made by naming</source>
        <translation>名前を付けても作れない</translation>
    </message>
    <message>
        <source>cannot be wished for</source>
        <translation>願えない</translation>
    </message>
    <message>
        <source>cannot follow the tmux pane %1: %2</source>
        <translation>tmux のペイン %1 を追跡できません：%2</translation>
    </message>
    <message>
        <source>cannot list %1: %2</source>
        <translation>%1 の一覧を取得できません：%2</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>フォルダー %1 を作れません：%2</translation>
    </message>
    <message>
        <source>cannot open the knowledge base %1; build Farlook, or set FARLOOK_DATA to its place</source>
        <translation>知識ベース %1 を開けません。Farlookをビルドするか、FARLOOK_DATA にその場所を設定してください</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>%1 を読めません</translation>
    </message>
    <message>
        <source>cannot read %1 as a file</source>
        <translation>%1 をファイルとして読めません</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 を読めません：%2</translation>
    </message>
    <message>
        <source>cannot read the arguments: %1; see --help</source>
        <translation>引数を読めません：%1。--help を参照してください</translation>
    </message>
    <message>
        <source>cannot read the batch from standard input</source>
        <translation>標準入力からバッチを読めません</translation>
    </message>
    <message>
        <source>cannot read the file</source>
        <translation>ファイルを読めません</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>ファイルを読めません：%1</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>%1 を実行できません：%2</translation>
    </message>
    <message>
        <source>cannot use a temporary file: %1</source>
        <translation>一時ファイルを使えません：%1</translation>
    </message>
    <message>
        <source>cannot use the knowledge base%1 (%2); build or install Farlook again</source>
        <translation>知識ベース%1を使えません（%2）。Farlookを再ビルドまたは再インストールしてください</translation>
    </message>
    <message>
        <source>cannot use the saved heroes in %1 (%2); the file is left as it is</source>
        <translation>%1 に保存されたキャラクターを使えません（%2）。ファイルはそのまま残します</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>%1 に書き込めません</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>cannot write the output: the disk may be full, or the pipe closed</source>
        <translation>出力を書き込めません。ディスクが一杯か、パイプが閉じられた可能性があります</translation>
    </message>
    <message>
        <source>cannot write to %1: %2</source>
        <translation>%1 に書き込めません：%2</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>所持する</translation>
    </message>
    <message>
        <source>case %1</source>
        <translation>ケース%1</translation>
    </message>
    <message>
        <source>cast %1</source>
        <translation>%1を唱える</translation>
    </message>
    <message>
        <source>cast %1 at yourself</source>
        <translation>自分に%1を唱える</translation>
    </message>
    <message>
        <source>change in attributes</source>
        <translation>能力値の変化</translation>
    </message>
    <message>
        <source>change in energy</source>
        <translation>魔力の変化</translation>
    </message>
    <message>
        <source>change in hit points</source>
        <translation>体力の変化</translation>
    </message>
    <message>
        <source>change in maximum energy</source>
        <translation>最大魔力の変化</translation>
    </message>
    <message>
        <source>change of alignment record</source>
        <translation>属性値の変化</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>chaotic</source>
        <translation>混沌</translation>
    </message>
    <message>
        <source>chaotic altar</source>
        <translation>混沌の祭壇</translation>
    </message>
    <message>
        <source>charge count</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>charges</source>
        <translation>使用回数</translation>
    </message>
    <message>
        <source>charges used</source>
        <translation>消費する使用回数</translation>
    </message>
    <message>
        <source>charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>citations</source>
        <translation>出典の付け方</translation>
    </message>
    <message>
        <source>clairvoyance</source>
        <translation>千里眼</translation>
    </message>
    <message>
        <source>class</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>clings to the ceiling</source>
        <translation>天井に張り付く</translation>
    </message>
    <message>
        <source>close it</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>金貨</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>冷気</translation>
    </message>
    <message>
        <source>cold resistance</source>
        <translation>冷気耐性</translation>
    </message>
    <message>
        <source>collapsing under your load</source>
        <translation>荷物の重みでつぶれかけている</translation>
    </message>
    <message>
        <source>color</source>
        <translation>色</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>column %1 must be %2%3</source>
        <translation>%1列目は %2 でなければなりません%3</translation>
    </message>
    <message>
        <source>column &apos;%1&apos;: %2</source>
        <translation>列 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>争い</translation>
    </message>
    <message>
        <source>confused</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>confused or stunned, you may kick a wall or a bystander instead, and Farlook does not know what is around you</source>
        <translation>混乱や眩暈の間は壁や近くの者を蹴ってしまうことがあり、Farlookには周囲の様子がわかりません</translation>
    </message>
    <message>
        <source>confusing hits</source>
        <translation>混乱させる攻撃の回数</translation>
    </message>
    <message>
        <source>confusion</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>constitution</source>
        <translation>耐久力</translation>
    </message>
    <message>
        <source>contact poison</source>
        <translation>接触毒</translation>
    </message>
    <message>
        <source>containers are nested more than %1 deep, which is more than Farlook follows</source>
        <translation>入れ物の入れ子が%1段を超えており、Farlookは追えません</translation>
    </message>
    <message>
        <source>corpses, eggs, tins and globs</source>
        <translation>死体、卵、缶、塊</translation>
    </message>
    <message>
        <source>corridor</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>curse status</source>
        <translation>祝呪</translation>
    </message>
    <message>
        <source>curse status of the result</source>
        <translation>できた物の祝福・呪い</translation>
    </message>
    <message>
        <source>cursed</source>
        <translation>呪い</translation>
    </message>
    <message>
        <source>cursed fumbling</source>
        <translation>呪いによる不器用</translation>
    </message>
    <message>
        <source>cursed levitation</source>
        <translation>呪いによる浮遊</translation>
    </message>
    <message>
        <source>cursed: %1, blessed: %2</source>
        <translation>呪い：%1、祝福：%2</translation>
    </message>
    <message>
        <source>cursed: it would weld to your hand</source>
        <translation>呪い：手に貼りつく</translation>
    </message>
    <message>
        <source>curses on what you wear and wield are lifted</source>
        <translation>装備中の物の呪いが解ける</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>damage to you</source>
        <translation>自分へのダメージ</translation>
    </message>
    <message>
        <source>dangerous to try</source>
        <translation>試すと危険</translation>
    </message>
    <message>
        <source>dart trap</source>
        <translation>吹き矢の罠</translation>
    </message>
    <message>
        <source>deadly illness</source>
        <translation>致命的な病気</translation>
    </message>
    <message>
        <source>deaf</source>
        <translation>難聴</translation>
    </message>
    <message>
        <source>deafness</source>
        <translation>難聴</translation>
    </message>
    <message>
        <source>defends its wielder</source>
        <translation>持ち主を守る</translation>
    </message>
    <message>
        <source>depends on the monster</source>
        <translation>モンスターによる</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>地下%1階</translation>
    </message>
    <message>
        <source>destroy it</source>
        <translation>壊す</translation>
    </message>
    <message>
        <source>dexterity</source>
        <translation>素早さ</translation>
    </message>
    <message>
        <source>dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>diff needs two games, as in: farlook diff 3.6.7 5.0.0</source>
        <translation>diff には二つのゲームが必要です。例：farlook diff 3.6.7 5.0.0</translation>
    </message>
    <message>
        <source>digs with a pick</source>
        <translation>つるはしで掘る</translation>
    </message>
    <message>
        <source>dip the amulet into the %1, and remove it</source>
        <translation>魔除けを%1に浸して外す</translation>
    </message>
    <message>
        <source>disguised</source>
        <translation>擬態中</translation>
    </message>
    <message>
        <source>disintegration</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>disintegration resistance</source>
        <translation>分解耐性</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>幻影</translation>
    </message>
    <message>
        <source>displeasure</source>
        <translation>不興</translation>
    </message>
    <message>
        <source>door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>doorway</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>double damage</source>
        <translation>2倍ダメージ</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>dragon scales meld only onto a suit, and %1 is none</source>
        <translation>ドラゴンの鱗が融合するのは鎧だけで、%1 は鎧ではありません</translation>
    </message>
    <message>
        <source>dragons</source>
        <translation>ドラゴンの数</translation>
    </message>
    <message>
        <source>drain resistance</source>
        <translation>レベル吸収耐性</translation>
    </message>
    <message>
        <source>drains levels</source>
        <translation>レベルを吸収する</translation>
    </message>
    <message>
        <source>drink the %1</source>
        <translation>%1を飲む</translation>
    </message>
    <message>
        <source>drowned in</source>
        <translation>溺れた場所</translation>
    </message>
    <message>
        <source>dull</source>
        <translation>退屈な本</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>each can burst things in your pack, which may kill you even if you resist the blast</source>
        <translation>爆発のたびに持ち物が破裂し、耐性があっても死ぬおそれがある</translation>
    </message>
    <message>
        <source>eat the %1</source>
        <translation>%1を食べる</translation>
    </message>
    <message>
        <source>eating</source>
        <translation>食事中</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death, and Farlook does not know how big the glob is; wait, or give &apos;hunger=not hungry&apos; for the other risks</source>
        <translation>満腹で食べると窒息死することがあり、Farlookには塊の大きさがわかりません。待つか、他の危険を見るには &apos;hunger=not hungry&apos; を指定してください</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death; say how full you are, as in &apos;nutrition=1200&apos;</source>
        <translation>満腹で食べると窒息死することがあります。&apos;nutrition=1200&apos; のように満腹の度合いを指定してください</translation>
    </message>
    <message>
        <source>eating while Satiated can choke you to death; wait, or give &apos;hunger=not hungry&apos;</source>
        <translation>満腹で食べると窒息死することがあります。待つか、&apos;hunger=not hungry&apos; を指定してください</translation>
    </message>
    <message>
        <source>eats metal</source>
        <translation>金属を食べる</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>enchantment</source>
        <translation>強化値</translation>
    </message>
    <message>
        <source>enchantment %1</source>
        <translation>強化値 %1</translation>
    </message>
    <message>
        <source>enchantment or ink used</source>
        <translation>強化値または消費インク</translation>
    </message>
    <message>
        <source>energy gained</source>
        <translation>得る魔力</translation>
    </message>
    <message>
        <source>energy regeneration</source>
        <translation>魔力回復</translation>
    </message>
    <message>
        <source>engrave Elbereth with a finger</source>
        <translation>指でElberethを書く</translation>
    </message>
    <message>
        <source>engraved</source>
        <translation>刻み込み</translation>
    </message>
    <message>
        <source>engraving &quot;%1&quot;</source>
        <translation>刻まれた文字「%1」</translation>
    </message>
    <message>
        <source>expected %1 fields, found %2</source>
        <translation>フィールドは%1個のはずですが、%2個あります</translation>
    </message>
    <message>
        <source>expected a name in quotes, without markup</source>
        <translation>マークアップのない名前を引用符で囲んで書いてください</translation>
    </message>
    <message>
        <source>expected tries</source>
        <translation>試行回数の期待値</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>exploded at %1</source>
        <translation>%1で爆発</translation>
    </message>
    <message>
        <source>export format</source>
        <translation>エクスポート形式</translation>
    </message>
    <message>
        <source>export takes one folder; put a name that has spaces in quotes</source>
        <translation>export に指定できるフォルダーは一つです。空白を含む名前は引用符で囲んでください</translation>
    </message>
    <message>
        <source>fainting</source>
        <translation>ふらふら</translation>
    </message>
    <message>
        <source>fake Wizard&apos;s Tower</source>
        <translation>偽の魔法使いの塔</translation>
    </message>
    <message>
        <source>falling rock trap</source>
        <translation>落石の罠</translation>
    </message>
    <message>
        <source>female</source>
        <translation>女性</translation>
    </message>
    <message>
        <source>field %1 must be at most 2000 printable ASCII characters</source>
        <translation>フィールド%1は2000文字以下の印字可能なASCIIにしてください</translation>
    </message>
    <message>
        <source>fighting under your load wears you down</source>
        <translation>今の荷重で戦うと消耗します</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>fire melts the ice under you, and you may drown; ask enter-water</source>
        <translation>炎で足元の氷が溶け、溺れるおそれがあります。enter-waterで調べてください</translation>
    </message>
    <message>
        <source>fire resistance</source>
        <translation>火炎耐性</translation>
    </message>
    <message>
        <source>fire trap</source>
        <translation>火の罠</translation>
    </message>
    <message>
        <source>first quarter</source>
        <translation>上弦の月</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>flames fly from the wand</source>
        <translation>杖から炎が飛び散る</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>逃走中</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>follow needs either --tmux PANE or --ttyrec FILE</source>
        <translation>follow には --tmux ペイン か --ttyrec ファイル のどちらかが必要です</translation>
    </message>
    <message>
        <source>follows you to other levels</source>
        <translation>別の階まで追ってくる</translation>
    </message>
    <message>
        <source>food</source>
        <translation>食料</translation>
    </message>
    <message>
        <source>food poisoned</source>
        <translation>食中毒</translation>
    </message>
    <message>
        <source>for water on a lit or greased potion, ask wet-item</source>
        <translation>火のついた薬や脂を塗った薬への水は wet-item で質問してください</translation>
    </message>
    <message>
        <source>form</source>
        <translation>姿</translation>
    </message>
    <message>
        <source>format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>fountain</source>
        <translation>泉</translation>
    </message>
    <message>
        <source>free action</source>
        <translation>自由行動</translation>
    </message>
    <message>
        <source>fresh</source>
        <translation>新鮮</translation>
    </message>
    <message>
        <source>fruit falls</source>
        <translation>果物が落ちる</translation>
    </message>
    <message>
        <source>fruits</source>
        <translation>果物の数</translation>
    </message>
    <message>
        <source>full</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>full moon</source>
        <translation>満月</translation>
    </message>
    <message>
        <source>fully identified</source>
        <translation>識別済み</translation>
    </message>
    <message>
        <source>fumbling</source>
        <translation>不器用</translation>
    </message>
    <message>
        <source>game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>gas stuns you and makes you hallucinate</source>
        <translation>ガスで眩暈と幻覚が起きる</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>gems and glass</source>
        <translation>宝石とガラス</translation>
    </message>
    <message>
        <source>general store</source>
        <translation>雑貨店</translation>
    </message>
    <message>
        <source>give 1 to %1 quotes for one item</source>
        <translation>一つのアイテムにつき1～%1件の提示価格を指定してください</translation>
    </message>
    <message>
        <source>give a number of gold pieces, or &apos;smaller&apos; or &apos;larger&apos;</source>
        <translation>金貨の枚数か、&apos;smaller&apos; または &apos;larger&apos; を指定してください</translation>
    </message>
    <message>
        <source>give a number of gold pieces, such as 400</source>
        <translation>400 のように金貨の枚数を指定してください</translation>
    </message>
    <message>
        <source>give a potion, a unicorn horn or an amethyst, not %1</source>
        <translation>%1 ではなく、薬、unicorn horn、amethyst のどれかを指定してください</translation>
    </message>
    <message>
        <source>give a ring by its look, as in &apos;diamond ring&apos;: that decides whether it can carve</source>
        <translation>指輪は &apos;diamond ring&apos; のように外見で指定してください。刻めるかどうかは外見で決まります</translation>
    </message>
    <message>
        <source>give a ring or an ordinary amulet, not %1</source>
        <translation>%1 ではなく、指輪か普通の魔除けを指定してください</translation>
    </message>
    <message>
        <source>give a scroll other than mail, as in &apos;scroll of fire&apos;</source>
        <translation>&apos;scroll of fire&apos; のように mail 以外の巻物を指定してください</translation>
    </message>
    <message>
        <source>give a spellbook that is no novel or Book of the Dead, as in &apos;spellbook of identify&apos;</source>
        <translation>&apos;spellbook of identify&apos; のように novel と Book of the Dead 以外の魔法書を指定してください</translation>
    </message>
    <message>
        <source>give a valuable gem or a piece of glass, such as &apos;ruby&apos;</source>
        <translation>&apos;ruby&apos; のような宝石かガラスを指定してください</translation>
    </message>
    <message>
        <source>give a wand of magic missile, fire, cold, sleep, death, lightning or striking, or a fire or frost horn</source>
        <translation>magic missile、fire、cold、sleep、death、lightning、striking の杖か、fire horn または frost horn を指定してください</translation>
    </message>
    <message>
        <source>give a wand that harms or changes a monster, such as striking, sleep or death</source>
        <translation>striking、sleep、death など、モンスターを傷つけたり変えたりする杖を指定してください</translation>
    </message>
    <message>
        <source>give a weapon other than a boomerang, a gem or a stone</source>
        <translation>boomerang 以外の武器、宝石、石のどれかを指定してください</translation>
    </message>
    <message>
        <source>give either a monster that breathes, or the wand or horn that a monster uses</source>
        <translation>ブレスを吐くモンスターか、モンスターが使う杖やホルンのどちらかを指定してください</translation>
    </message>
    <message>
        <source>give either a wand, as in item=&quot;wand of sleep&quot;, or a spell, as in spell=&quot;force bolt&quot;</source>
        <translation>item=&quot;wand of sleep&quot; のような杖か、spell=&quot;force bolt&quot; のような呪文のどちらかを指定してください</translation>
    </message>
    <message>
        <source>give just the kind, &apos;%1&apos;</source>
        <translation>種類の &apos;%1&apos; だけを指定してください</translation>
    </message>
    <message>
        <source>give one SQL statement at a time</source>
        <translation>SQL文は一度に一つだけ指定してください</translation>
    </message>
    <message>
        <source>give the levels lost each time, from 1 to 4, as in 1,3,2</source>
        <translation>各回に戻された階数を 1,3,2 のように1～4で指定してください</translation>
    </message>
    <message>
        <source>give the saddle, as in &apos;cursed saddle&apos;</source>
        <translation>&apos;cursed saddle&apos; のように鞍を指定してください</translation>
    </message>
    <message>
        <source>give the wand&apos;s recharges and charges (up to 99), as in &apos;%1 (0:2)&apos;</source>
        <translation>&apos;%1 (0:2)&apos; のように杖の充填回数と使用回数（99まで）を指定してください</translation>
    </message>
    <message>
        <source>glowing hands</source>
        <translation>手が光っている</translation>
    </message>
    <message>
        <source>gold and mail never become anything else</source>
        <translation>金貨と手紙は他のものに変化しません</translation>
    </message>
    <message>
        <source>gold paid</source>
        <translation>支払う金貨</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消滅</translation>
    </message>
    <message>
        <source>grabbed</source>
        <translation>巻きつかれている</translation>
    </message>
    <message>
        <source>grand master</source>
        <translation>グランドマスター</translation>
    </message>
    <message>
        <source>graveyard</source>
        <translation>墓場</translation>
    </message>
    <message>
        <source>grease on your helmet</source>
        <translation>兜に脂を塗ること</translation>
    </message>
    <message>
        <source>half physical damage</source>
        <translation>物理ダメージ半減</translation>
    </message>
    <message>
        <source>half spell damage</source>
        <translation>呪文ダメージ半減</translation>
    </message>
    <message>
        <source>half to three quarters</source>
        <translation>半分超～4分の3</translation>
    </message>
    <message>
        <source>hallucinating</source>
        <translation>幻覚</translation>
    </message>
    <message>
        <source>hallucination</source>
        <translation>幻覚</translation>
    </message>
    <message>
        <source>hallucination resistance</source>
        <translation>幻覚耐性</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>硬い</translation>
    </message>
    <message>
        <source>has a special attack</source>
        <translation>特殊攻撃がある</translation>
    </message>
    <message>
        <source>has a time zone; leave it out, and give the local time of the machine that runs the game</source>
        <translation>にはタイムゾーンが含まれています。それを外し、ゲームが動いているマシンの現地時刻を指定してください</translation>
    </message>
    <message>
        <source>has an enchantment or charges</source>
        <translation>強化値か使用回数がある</translation>
    </message>
    <message>
        <source>has no such time of day; give one from 00:00 to 23:59</source>
        <translation>の時刻は存在しません。00:00～23:59 で指定してください</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>held</source>
        <translation>捕まっている</translation>
    </message>
    <message>
        <source>helps you search</source>
        <translation>探索を助ける</translation>
    </message>
    <message>
        <source>her Charisma is not known, so the price cannot be noted; give --charisma</source>
        <translation>魅力がわからないため値段を記録できません。--charisma を指定してください</translation>
    </message>
    <message>
        <source>hides under objects</source>
        <translation>アイテムの下に隠れる</translation>
    </message>
    <message>
        <source>hit points</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>hit points gained</source>
        <translation>増える体力</translation>
    </message>
    <message>
        <source>hit points left</source>
        <translation>残り体力</translation>
    </message>
    <message>
        <source>hit points: %1</source>
        <translation>体力：%1</translation>
    </message>
    <message>
        <source>hitting it can paralyse you</source>
        <translation>攻撃を当てると麻痺することがあります</translation>
    </message>
    <message>
        <source>hitting it corrodes an iron or copper weapon</source>
        <translation>攻撃を当てると鉄や銅の武器が腐食する</translation>
    </message>
    <message>
        <source>hitting it drains your weapon&apos;s enchantment</source>
        <translation>攻撃を当てると武器の強化値が下がる</translation>
    </message>
    <message>
        <source>hitting it has an effect of its own (%1)</source>
        <translation>攻撃を当てると特殊な効果があります：%1</translation>
    </message>
    <message>
        <source>hitting it in melee can corrode your gear, and its acid does up to %1 damage</source>
        <translation>近接攻撃を当てると装備が腐食することがあり、酸で最大%1のダメージを受ける</translation>
    </message>
    <message>
        <source>hitting it rusts an iron weapon</source>
        <translation>攻撃を当てると鉄の武器が錆びる</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>捕まえている</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>holy water or remove curse</source>
        <translation>聖水またはremove curse</translation>
    </message>
    <message>
        <source>hostile</source>
        <translation>敵対的</translation>
    </message>
    <message>
        <source>how it writes depends on what it is; name it, as in &apos;%1&apos;</source>
        <translation>書け方はその正体によります。&apos;%1&apos; のように名前を指定してください</translation>
    </message>
    <message>
        <source>human shape</source>
        <translation>人の姿</translation>
    </message>
    <message>
        <source>hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>ぺこぺこ</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>ice cubes drop</source>
        <translation>氷のかけらが落ちる</translation>
    </message>
    <message>
        <source>ice over a moat</source>
        <translation>堀の上の氷</translation>
    </message>
    <message>
        <source>ice over a pool</source>
        <translation>水たまりの上の氷</translation>
    </message>
    <message>
        <source>if it did not heal: %1</source>
        <translation>相手が回復しないとした場合：%1</translation>
    </message>
    <message>
        <source>if it has swallowed you, it may finish digesting you on any turn, and Farlook does not know which</source>
        <translation>飲み込まれているなら、どのターンに消化され尽くしてもおかしくなく、Farlookにはそれがいつか分かりません</translation>
    </message>
    <message>
        <source>if you are polymorphed, %1 blasts you anew, for up to %2 hit points in all, and Farlook cannot tell whether your changed body would outlive that; put it down or in a bag first</source>
        <translation>変化すると%1から改めて合計最大%2の衝撃を受けますが、変化後の体が耐えられるかFarlookにはわかりません。先に床に置くか袋に入れてください</translation>
    </message>
    <message>
        <source>if you are polymorphed, %1 blasts you anew, which may kill you; give the hit points that you had before you took this form</source>
        <translation>変化すると%1から改めて衝撃を受け、死ぬことがあります。今の姿になる前の体力を指定してください</translation>
    </message>
    <message>
        <source>ill</source>
        <translation>病気</translation>
    </message>
    <message>
        <source>improvise on the %1, at yourself</source>
        <translation>%1 を自分に向けて即興演奏する</translation>
    </message>
    <message>
        <source>in %1 its level rests on more than Farlook knows of where you are</source>
        <translation>%1 では、そのレベルはFarlookの知らない現在地の情報に左右されます</translation>
    </message>
    <message>
        <source>in %1 of games</source>
        <translation>%1のゲームに存在</translation>
    </message>
    <message>
        <source>in %1 the safe limit of this hero&apos;s %2 depends on more than Farlook asks</source>
        <translation>%1では、このキャラクターの %2 の安全な限度はFarlookが尋ねていない情報に左右されます</translation>
    </message>
    <message>
        <source>in %1 the wand may explode with a force that follows the maximum hit points that you had before you took this form; give them</source>
        <translation>%1では杖が爆発することがあり、その威力はこの姿になる前の最大体力で決まります。その値を指定してください</translation>
    </message>
    <message>
        <source>in a demon&apos;s form the very idea of praying to that god is repugnant to you</source>
        <translation>悪魔の姿では、その神に祈ること自体が耐えられません</translation>
    </message>
    <message>
        <source>in a new form that corpse may turn you to stone, which Farlook does not follow; put it away first</source>
        <translation>新しい姿ではその死体で石化するおそれがあり、Farlookはそこまで追いません。先にしまってください</translation>
    </message>
    <message>
        <source>in a pit or in lava the boulder hurts you again, whatever your helmet, and Farlook does not follow that</source>
        <translation>落とし穴や溶岩の中では兜に関係なく巨岩で再び傷つきますが、Farlookはそこまで扱いません</translation>
    </message>
    <message>
        <source>in lava</source>
        <translation>溶岩の中</translation>
    </message>
    <message>
        <source>in the dust</source>
        <translation>ほこりに書く</translation>
    </message>
    <message>
        <source>in the portcullis</source>
        <translation>落し格子の中</translation>
    </message>
    <message>
        <source>in this game what %1 does when thrown depends on your last roll in melee</source>
        <translation>このゲームでは、%1 を投げたときの効果は直前の近接攻撃の出目に左右されます</translation>
    </message>
    <message>
        <source>indexes must start at 0 or more and rise from line to line</source>
        <translation>インデックスは0以上で始まり、行ごとに増えなければなりません</translation>
    </message>
    <message>
        <source>infravision</source>
        <translation>赤外線視力</translation>
    </message>
    <message>
        <source>inside something</source>
        <translation>何かの中</translation>
    </message>
    <message>
        <source>intelligence</source>
        <translation>知力</translation>
    </message>
    <message>
        <source>into a hole</source>
        <translation>穴に落とす</translation>
    </message>
    <message>
        <source>into a pit</source>
        <translation>落し穴に落とす</translation>
    </message>
    <message>
        <source>intrinsic gained</source>
        <translation>得る内在能力</translation>
    </message>
    <message>
        <source>intrinsic lost</source>
        <translation>失う内在能力</translation>
    </message>
    <message>
        <source>invisibility</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>invoked</source>
        <translation>発動する</translation>
    </message>
    <message>
        <source>iron bars</source>
        <translation>鉄格子</translation>
    </message>
    <message>
        <source>is ambiguous, since either the day or the month may come first; write %1 or %2</source>
        <translation>は日と月のどちらが先か曖昧です。%1 か %2 と書いてください</translation>
    </message>
    <message>
        <source>is not a date with a day, a month and a four-digit year; write it as 2026-12-24 or 24 Dec 2026</source>
        <translation>は日、月、4桁の年のそろった日付ではありません。2026-12-24 や 24 Dec 2026 のように書いてください</translation>
    </message>
    <message>
        <source>is not a day of the calendar; the nearest is %1</source>
        <translation>は暦にない日です。最も近い日は %1 です</translation>
    </message>
    <message>
        <source>is outside the years %1..%2; the nearest is %3</source>
        <translation>は %1..%2 年の範囲外です。最も近い日は %3 です</translation>
    </message>
    <message>
        <source>it attacks with its gaze</source>
        <translation>相手はにらみで攻撃します</translation>
    </message>
    <message>
        <source>it barks</source>
        <translation>吠える</translation>
    </message>
    <message>
        <source>it becomes peaceful, but not tame</source>
        <translation>友好的になるがペットにはならない</translation>
    </message>
    <message>
        <source>it becomes something magical</source>
        <translation>魔法の品になる</translation>
    </message>
    <message>
        <source>it brings more monsters</source>
        <translation>さらにモンスターを呼ぶ</translation>
    </message>
    <message>
        <source>it calls for help</source>
        <translation>仲間を呼ぶ</translation>
    </message>
    <message>
        <source>it can be cut in two</source>
        <translation>相手は二つに分かれることがあります</translation>
    </message>
    <message>
        <source>it can boil your %1, whose vapor disables you</source>
        <translation>持っている%1が沸騰し、その蒸気でまともに戦えなくなることがある</translation>
    </message>
    <message>
        <source>it can destroy your %1</source>
        <translation>身につけている%1が壊されることがある</translation>
    </message>
    <message>
        <source>it can paralyse you</source>
        <translation>麻痺させられることがあります</translation>
    </message>
    <message>
        <source>it can put you to sleep</source>
        <translation>眠らされることがあります</translation>
    </message>
    <message>
        <source>it can turn you to stone</source>
        <translation>石化させられることがあります</translation>
    </message>
    <message>
        <source>it cannot hurt you</source>
        <translation>害を受けることはない</translation>
    </message>
    <message>
        <source>it casts spells</source>
        <translation>相手は呪文を唱えます</translation>
    </message>
    <message>
        <source>it changes places with you</source>
        <translation>相手はこちらと位置を入れ替えます</translation>
    </message>
    <message>
        <source>it changes shape</source>
        <translation>姿を変える</translation>
    </message>
    <message>
        <source>it changes shape and summons help</source>
        <translation>相手は姿を変え、仲間を呼びます</translation>
    </message>
    <message>
        <source>it chokes you, and must come off at once</source>
        <translation>首が絞まり、すぐに外す必要がある</translation>
    </message>
    <message>
        <source>it comes cancelled</source>
        <translation>無力化された状態で出る</translation>
    </message>
    <message>
        <source>it comes cursed, unasked</source>
        <translation>頼んでいないのに呪われて出る</translation>
    </message>
    <message>
        <source>it comes erodeproof</source>
        <translation>劣化防止付きで出る</translation>
    </message>
    <message>
        <source>it comes from a newer Farlook</source>
        <translation>より新しいFarlookのものです</translation>
    </message>
    <message>
        <source>it comes greased</source>
        <translation>脂が塗られて出る</translation>
    </message>
    <message>
        <source>it corrodes iron and copper armor</source>
        <translation>鉄や銅の防具を腐食させられる</translation>
    </message>
    <message>
        <source>it costs %1 gold</source>
        <translation>値段が金貨%1枚になる</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>相手が死ぬ</translation>
    </message>
    <message>
        <source>it dies of %1 damage</source>
        <translation>相手が%1ダメージで死ぬ</translation>
    </message>
    <message>
        <source>it digests you if you stay swallowed</source>
        <translation>飲み込まれたままだと消化される</translation>
    </message>
    <message>
        <source>it disagrees with the traits, which say &apos;%1&apos;</source>
        <translation>特徴から決まる &apos;%1&apos; と食い違います</translation>
    </message>
    <message>
        <source>it divides</source>
        <translation>相手が分裂する</translation>
    </message>
    <message>
        <source>it does not howl</source>
        <translation>遠吠えしない</translation>
    </message>
    <message>
        <source>it does not show its enchantment; give it, as in &apos;item=+2%1&apos;</source>
        <translation>強化値が表示されていません。&apos;item=+2%1&apos; のように指定してください</translation>
    </message>
    <message>
        <source>it does not work</source>
        <translation>効かない</translation>
    </message>
    <message>
        <source>it drains levels</source>
        <translation>相手はレベルを吸収します</translation>
    </message>
    <message>
        <source>it drains your armor&apos;s enchantment</source>
        <translation>防具の強化値を下げられる</translation>
    </message>
    <message>
        <source>it drains your energy</source>
        <translation>魔力を吸い取られる</translation>
    </message>
    <message>
        <source>it drains your life force</source>
        <translation>生命力を吸い取られる</translation>
    </message>
    <message>
        <source>it eats your brain</source>
        <translation>脳を食べられる</translation>
    </message>
    <message>
        <source>it ends in animal shape</source>
        <translation>最後は獣の姿になる</translation>
    </message>
    <message>
        <source>it ends in human shape</source>
        <translation>最後は人の姿になる</translation>
    </message>
    <message>
        <source>it engulfs you</source>
        <translation>相手に飲み込まれます</translation>
    </message>
    <message>
        <source>it evaporates</source>
        <translation>蒸発する</translation>
    </message>
    <message>
        <source>it explodes</source>
        <translation>相手は爆発します</translation>
    </message>
    <message>
        <source>it explodes when killed, for up to %1 damage to all next to it</source>
        <translation>倒すと爆発し、隣接する全員に最大%1のダメージを与える</translation>
    </message>
    <message>
        <source>it feeds on your warmth and divides</source>
        <translation>相手はこちらの熱を吸って分裂します</translation>
    </message>
    <message>
        <source>it gains charges or fuel</source>
        <translation>使用回数か燃料が増える</translation>
    </message>
    <message>
        <source>it gains nothing</source>
        <translation>何も増えない</translation>
    </message>
    <message>
        <source>it gives you a shock</source>
        <translation>電撃を受ける</translation>
    </message>
    <message>
        <source>it goes blank</source>
        <translation>白紙になる</translation>
    </message>
    <message>
        <source>it goes dark around you</source>
        <translation>周囲が暗くなる</translation>
    </message>
    <message>
        <source>it growls</source>
        <translation>うなる</translation>
    </message>
    <message>
        <source>it has a DOCTYPE, and Farlook loads no entities</source>
        <translation>DOCTYPE がありますが、Farlookは実体を読み込みません</translation>
    </message>
    <message>
        <source>it has a charge left</source>
        <translation>使用回数が残っている</translation>
    </message>
    <message>
        <source>it has a control character, which a dump cannot hold</source>
        <translation>ダンプに入れられない制御文字があります</translation>
    </message>
    <message>
        <source>it has enough charges left</source>
        <translation>使用回数が十分に残っている</translation>
    </message>
    <message>
        <source>it has useful magic</source>
        <translation>役に立つ魔法がある</translation>
    </message>
    <message>
        <source>it hits you</source>
        <translation>自分に命中する</translation>
    </message>
    <message>
        <source>it howls</source>
        <translation>遠吠えする</translation>
    </message>
    <message>
        <source>it includes the gifts, so it is at least %1</source>
        <translation>贈り物を含むため、%1以上になります</translation>
    </message>
    <message>
        <source>it is +0</source>
        <translation>+0である</translation>
    </message>
    <message>
        <source>it is Friday the 13th</source>
        <translation>13日の金曜日である</translation>
    </message>
    <message>
        <source>it is a holiday</source>
        <translation>祝日である</translation>
    </message>
    <message>
        <source>it is an artifact</source>
        <translation>アーティファクトである</translation>
    </message>
    <message>
        <source>it is an ordinary day</source>
        <translation>普通の日である</translation>
    </message>
    <message>
        <source>it is as full as a new one can be</source>
        <translation>新品としては使用回数が最大である</translation>
    </message>
    <message>
        <source>it is as full as such a wand can be</source>
        <translation>その杖としては使用回数が最大である</translation>
    </message>
    <message>
        <source>it is asleep</source>
        <translation>眠っている</translation>
    </message>
    <message>
        <source>it is blessed</source>
        <translation>祝福されている</translation>
    </message>
    <message>
        <source>it is cursed</source>
        <translation>呪われている</translation>
    </message>
    <message>
        <source>it is cursed, and will not come off</source>
        <translation>呪われていて外せない</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>壊れています</translation>
    </message>
    <message>
        <source>it is daytime, and the moon is neither new nor full</source>
        <translation>昼間で、新月でも満月でもない</translation>
    </message>
    <message>
        <source>it is destroyed</source>
        <translation>壊れる</translation>
    </message>
    <message>
        <source>it is diluted</source>
        <translation>薄まる</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>空である</translation>
    </message>
    <message>
        <source>it is eroded</source>
        <translation>劣化している</translation>
    </message>
    <message>
        <source>it is given twice; keep one</source>
        <translation>二回指定されています。一つにしてください</translation>
    </message>
    <message>
        <source>it is greased</source>
        <translation>脂が塗られている</translation>
    </message>
    <message>
        <source>it is locked</source>
        <translation>鍵がかかっている</translation>
    </message>
    <message>
        <source>it is neither an item nor a status line</source>
        <translation>アイテムでもステータス行でもありません</translation>
    </message>
    <message>
        <source>it is night</source>
        <translation>夜である</translation>
    </message>
    <message>
        <source>it is no item of %1</source>
        <translation>%1のアイテムではありません</translation>
    </message>
    <message>
        <source>it is not a file of heroes</source>
        <translation>キャラクターのファイルではありません</translation>
    </message>
    <message>
        <source>it is not affected</source>
        <translation>影響を受けない</translation>
    </message>
    <message>
        <source>it is not cursed</source>
        <translation>呪われていない</translation>
    </message>
    <message>
        <source>it is peaceful</source>
        <translation>友好的である</translation>
    </message>
    <message>
        <source>it is poisoned</source>
        <translation>毒が塗られている</translation>
    </message>
    <message>
        <source>it is proof against erosion</source>
        <translation>劣化防止されている</translation>
    </message>
    <message>
        <source>it is required, as in &apos;%1=%2&apos;</source>
        <translation>必須です。例：&apos;%1=%2&apos;</translation>
    </message>
    <message>
        <source>it is rustproof, so you would spit it out and be stunned</source>
        <translation>錆びない物なので、吐き出して眩暈を起こしてしまいます</translation>
    </message>
    <message>
        <source>it is slain outright</source>
        <translation>相手が即死する</translation>
    </message>
    <message>
        <source>it is tamed</source>
        <translation>ペットになる</translation>
    </message>
    <message>
        <source>it is the midnight hour</source>
        <translation>真夜中の時間帯である</translation>
    </message>
    <message>
        <source>it is too soon, and your god is angered</source>
        <translation>早すぎて神が怒る</translation>
    </message>
    <message>
        <source>it is trapped</source>
        <translation>罠が仕掛けられている</translation>
    </message>
    <message>
        <source>it is under your %1</source>
        <translation>%1の下に着ています</translation>
    </message>
    <message>
        <source>it is unharmed</source>
        <translation>被害はない</translation>
    </message>
    <message>
        <source>it keeps its shape</source>
        <translation>姿は変わらない</translation>
    </message>
    <message>
        <source>it kills you again once your amulet is used up</source>
        <translation>魔除けを使い切った後にもう一度殺される</translation>
    </message>
    <message>
        <source>it kills you by eating your brain once your Intelligence is 3</source>
        <translation>知力が3になると、脳を食べられて死亡する</translation>
    </message>
    <message>
        <source>it lands next to you</source>
        <translation>相手があなたの隣に現れる</translation>
    </message>
    <message>
        <source>it leaves a corpse</source>
        <translation>死体を残す</translation>
    </message>
    <message>
        <source>it leaves neither corpse nor scales</source>
        <translation>死体も鱗も残さない</translation>
    </message>
    <message>
        <source>it leaves scales</source>
        <translation>鱗を残す</translation>
    </message>
    <message>
        <source>it lets out poison gas</source>
        <translation>毒ガスを放つ</translation>
    </message>
    <message>
        <source>it lights up around you</source>
        <translation>周囲が明るくなる</translation>
    </message>
    <message>
        <source>it loses charges or fuel</source>
        <translation>使用回数か燃料が減る</translation>
    </message>
    <message>
        <source>it makes no sound</source>
        <translation>声を出さない</translation>
    </message>
    <message>
        <source>it matters only under dragon scales, in games where they meld; leave it out</source>
        <translation>鱗が融合するゲームでドラゴンの鱗の下に着ている場合にだけ意味があります。外してください</translation>
    </message>
    <message>
        <source>it may seduce you, and take off your armor</source>
        <translation>誘惑されて防具を脱がされることがある</translation>
    </message>
    <message>
        <source>it misses you</source>
        <translation>自分には当たらない</translation>
    </message>
    <message>
        <source>it must be at least %1 for a trap at this depth</source>
        <translation>この深さの罠では%1以上にしてください</translation>
    </message>
    <message>
        <source>it must be at least your depth, %1</source>
        <translation>現在の深さの%1以上にしてください</translation>
    </message>
    <message>
        <source>it needs an item</source>
        <translation>アイテムが必要です</translation>
    </message>
    <message>
        <source>it needs both hands, and your shield is cursed</source>
        <translation>両手が必要ですが、盾が呪われています</translation>
    </message>
    <message>
        <source>it needs strength=18</source>
        <translation>strength=18 が必要です</translation>
    </message>
    <message>
        <source>it only attacks</source>
        <translation>攻撃するだけ</translation>
    </message>
    <message>
        <source>it polymorphs</source>
        <translation>変化する</translation>
    </message>
    <message>
        <source>it reflects the ray</source>
        <translation>相手が光線を反射する</translation>
    </message>
    <message>
        <source>it resists</source>
        <translation>相手が抵抗する</translation>
    </message>
    <message>
        <source>it returns to your hand</source>
        <translation>手元に戻ってくる</translation>
    </message>
    <message>
        <source>it rots organic armor</source>
        <translation>有機物の防具を腐らせられる</translation>
    </message>
    <message>
        <source>it rusts</source>
        <translation>錆びる</translation>
    </message>
    <message>
        <source>it rusts iron armor</source>
        <translation>鉄の防具を錆びさせられる</translation>
    </message>
    <message>
        <source>it saps an attribute</source>
        <translation>能力値を下げられる</translation>
    </message>
    <message>
        <source>it searches or maps the level for you</source>
        <translation>階を探知するか地図にしてくれる</translation>
    </message>
    <message>
        <source>it seduces</source>
        <translation>相手は誘惑してきます</translation>
    </message>
    <message>
        <source>it seduces you, and tries to undress you</source>
        <translation>誘惑され、脱がされそうになる</translation>
    </message>
    <message>
        <source>it shrieks</source>
        <translation>金切り声を上げる</translation>
    </message>
    <message>
        <source>it slips off</source>
        <translation>滑って外れる</translation>
    </message>
    <message>
        <source>it spits acid</source>
        <translation>酸を吐いてくる</translation>
    </message>
    <message>
        <source>it spits blinding venom</source>
        <translation>盲目にする毒液を吐いてくる</translation>
    </message>
    <message>
        <source>it squeaks</source>
        <translation>キーキー鳴く</translation>
    </message>
    <message>
        <source>it stays hidden</source>
        <translation>隠れたままである</translation>
    </message>
    <message>
        <source>it stays hostile</source>
        <translation>敵対したまま</translation>
    </message>
    <message>
        <source>it stays in human shape</source>
        <translation>人の姿のまま</translation>
    </message>
    <message>
        <source>it steals and runs</source>
        <translation>相手は盗んで逃げます</translation>
    </message>
    <message>
        <source>it steals from you</source>
        <translation>盗まれる</translation>
    </message>
    <message>
        <source>it steals gold that you carry openly</source>
        <translation>容器に入れていない金貨を盗まれる</translation>
    </message>
    <message>
        <source>it steals the Amulet, quest artifacts and the tools of the invocation</source>
        <translation>イェンダーの魔除け、クエストアーティファクト、儀式の道具を盗まれる</translation>
    </message>
    <message>
        <source>it steals your things, even those in use</source>
        <translation>装備中の物も含め、持ち物を盗まれる</translation>
    </message>
    <message>
        <source>it strangles you, unless you pray or lift its curse at once</source>
        <translation>すぐに祈るか呪いを解かないと絞め殺される</translation>
    </message>
    <message>
        <source>it takes away intrinsic speed</source>
        <translation>内在能力の速さを奪われる</translation>
    </message>
    <message>
        <source>it takes effect</source>
        <translation>効果が出る</translation>
    </message>
    <message>
        <source>it takes hit points</source>
        <translation>体力を奪われる</translation>
    </message>
    <message>
        <source>it takes hold of you</source>
        <translation>巻きつかれる</translation>
    </message>
    <message>
        <source>it tries a spell too</source>
        <translation>呪文も唱えようとする</translation>
    </message>
    <message>
        <source>it tries to freeze you in place</source>
        <translation>金縛りにしようとしてくる</translation>
    </message>
    <message>
        <source>it tries to summon another demon</source>
        <translation>相手が別の悪魔を召喚しようとする</translation>
    </message>
    <message>
        <source>it turns to water</source>
        <translation>水になる</translation>
    </message>
    <message>
        <source>it whines</source>
        <translation>クンクン鳴く</translation>
    </message>
    <message>
        <source>it whispers</source>
        <translation>ささやく</translation>
    </message>
    <message>
        <source>it wields a corpse</source>
        <translation>相手は死体を装備しています</translation>
    </message>
    <message>
        <source>it yips</source>
        <translation>キャンキャン鳴く</translation>
    </message>
    <message>
        <source>item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>items are identified</source>
        <translation>アイテムが識別される</translation>
    </message>
    <message>
        <source>items blessed</source>
        <translation>祝福されるアイテムの数</translation>
    </message>
    <message>
        <source>items burned</source>
        <translation>燃えるアイテムの数</translation>
    </message>
    <message>
        <source>items cursed</source>
        <translation>呪われるアイテムの数</translation>
    </message>
    <message>
        <source>items destroyed</source>
        <translation>壊れるアイテムの数</translation>
    </message>
    <message>
        <source>items uncursed</source>
        <translation>呪いが解けるアイテムの数</translation>
    </message>
    <message>
        <source>items, with commas between</source>
        <translation>アイテム（カンマ区切り）</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>アイテム：%1</translation>
    </message>
    <message>
        <source>items: %1 (last listed on turn %2)</source>
        <translation>アイテム：%1（最後の一覧は%2ターン目）</translation>
    </message>
    <message>
        <source>its XML is damaged: %1</source>
        <translation>XMLが壊れています：%1</translation>
    </message>
    <message>
        <source>its XML is damaged: the page is never closed</source>
        <translation>XMLが壊れています：ページが閉じられていません</translation>
    </message>
    <message>
        <source>its attack does more than damage (%1)</source>
        <translation>相手の攻撃にはダメージ以外の効果があります：%1</translation>
    </message>
    <message>
        <source>its blows take %1 of your hit points a turn</source>
        <translation>打撃で1ターンに体力の%1を失う</translation>
    </message>
    <message>
        <source>its bytes are not in the encoding that it names</source>
        <translation>バイト列が宣言された文字コードと合いません</translation>
    </message>
    <message>
        <source>its container is not in the inventory above it</source>
        <translation>その入れ物が上の持ち物一覧にありません</translation>
    </message>
    <message>
        <source>its container was not read</source>
        <translation>その入れ物を読み取れませんでした</translation>
    </message>
    <message>
        <source>its elements nest more than 20 deep</source>
        <translation>要素の入れ子が20段を超えています</translation>
    </message>
    <message>
        <source>its enchantment is %1</source>
        <translation>強化値は%1である</translation>
    </message>
    <message>
        <source>its enchantment is +%1</source>
        <translation>強化値は+%1である</translation>
    </message>
    <message>
        <source>its enchantment is negative</source>
        <translation>強化値がマイナスである</translation>
    </message>
    <message>
        <source>its enchantment is positive</source>
        <translation>強化値がプラスである</translation>
    </message>
    <message>
        <source>its first element is not &lt;mediawiki&gt;</source>
        <translation>最初の要素が &lt;mediawiki&gt; ではありません</translation>
    </message>
    <message>
        <source>its kind is known on sight</source>
        <translation>見ただけで種類がわかる</translation>
    </message>
    <message>
        <source>its touch drains your life, and can kill at once</source>
        <translation>触れられると生命力を吸い取られ、即死することもある</translation>
    </message>
    <message>
        <source>its touch starves you</source>
        <translation>触れられると飢える</translation>
    </message>
    <message>
        <source>its touch turns you to stone</source>
        <translation>触れると石化します</translation>
    </message>
    <message>
        <source>its weapon does more than damage</source>
        <translation>相手の武器にダメージ以外の効果があります</translation>
    </message>
    <message>
        <source>jumping</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>jumping boots, or the spell</source>
        <translation>jumping bootsまたは跳躍の呪文</translation>
    </message>
    <message>
        <source>keep moving toward land</source>
        <translation>陸へ向かって動き続ける</translation>
    </message>
    <message>
        <source>keeping your distance</source>
        <translation>距離を取る</translation>
    </message>
    <message>
        <source>key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>key of a hero</source>
        <translation>キャラクターのキー</translation>
    </message>
    <message>
        <source>kick it</source>
        <translation>蹴る</translation>
    </message>
    <message>
        <source>killer bees swarm out</source>
        <translation>killer beeの群れが出てくる</translation>
    </message>
    <message>
        <source>kind of writing</source>
        <translation>文字の種類</translation>
    </message>
    <message>
        <source>ladder down</source>
        <translation>下りのはしご</translation>
    </message>
    <message>
        <source>ladder up</source>
        <translation>上りのはしご</translation>
    </message>
    <message>
        <source>land mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>last quarter</source>
        <translation>下弦の月</translation>
    </message>
    <message>
        <source>lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>lava is not water; ask enter-lava, or choose the terrain &apos;moat&apos;</source>
        <translation>溶岩は水ではありません。enter-lava で質問するか、地形に &apos;moat&apos; を選んでください</translation>
    </message>
    <message>
        <source>lawful</source>
        <translation>秩序</translation>
    </message>
    <message>
        <source>lawful altar</source>
        <translation>秩序の祭壇</translation>
    </message>
    <message>
        <source>lays eggs</source>
        <translation>卵を産む</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>left to right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>left to right, top to bottom, or both</source>
        <translation>左右、上下、またはその両方</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>level %1 may lie below the Castle; say which, with &apos;place=gehennom&apos; or &apos;place=elsewhere&apos;</source>
        <translation>%1階は城より下かもしれません。&apos;place=gehennom&apos; か &apos;place=elsewhere&apos; で指定してください</translation>
    </message>
    <message>
        <source>level drain</source>
        <translation>レベル吸収</translation>
    </message>
    <message>
        <source>level of Vlad&apos;s stairs</source>
        <translation>Vladの塔への階段がある階</translation>
    </message>
    <message>
        <source>level of skill</source>
        <translation>熟練度</translation>
    </message>
    <message>
        <source>level teleporter</source>
        <translation>別の階への瞬間移動の罠</translation>
    </message>
    <message>
        <source>levels down</source>
        <translation>下がる階数</translation>
    </message>
    <message>
        <source>levels gained</source>
        <translation>上がるレベル</translation>
    </message>
    <message>
        <source>levels lost</source>
        <translation>戻される階数</translation>
    </message>
    <message>
        <source>levitating</source>
        <translation>浮遊中</translation>
    </message>
    <message>
        <source>levitation</source>
        <translation>浮遊</translation>
    </message>
    <message>
        <source>life saving</source>
        <translation>救命</translation>
    </message>
    <message>
        <source>lightning</source>
        <translation>稲妻</translation>
    </message>
    <message>
        <source>lightning and disintegration</source>
        <translation>稲妻と分解</translation>
    </message>
    <message>
        <source>lightning arcs from the wand</source>
        <translation>杖から稲妻が走る</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>lit potion of oil</source>
        <translation>火のついた potion of oil</translation>
    </message>
    <message>
        <source>local time</source>
        <translation>現地時刻</translation>
    </message>
    <message>
        <source>locked door</source>
        <translation>鍵のかかった扉</translation>
    </message>
    <message>
        <source>long cells span or nest past the limit for an audit</source>
        <translation>長いセルの結合や入れ子が検証の上限を超えています</translation>
    </message>
    <message>
        <source>lost attributes</source>
        <translation>能力値の低下</translation>
    </message>
    <message>
        <source>lost gold</source>
        <translation>金貨の消失</translation>
    </message>
    <message>
        <source>low hit points</source>
        <translation>体力の低下</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>lycanthrope</source>
        <translation>獣人</translation>
    </message>
    <message>
        <source>lycanthropy</source>
        <translation>獣化病</translation>
    </message>
    <message>
        <source>made at random</source>
        <translation>ランダム生成</translation>
    </message>
    <message>
        <source>magic missiles</source>
        <translation>魔法の矢</translation>
    </message>
    <message>
        <source>magic resistance</source>
        <translation>魔法防御</translation>
    </message>
    <message>
        <source>magic trap</source>
        <translation>魔法の罠</translation>
    </message>
    <message>
        <source>magical breathing</source>
        <translation>魔法の呼吸</translation>
    </message>
    <message>
        <source>major trouble</source>
        <translation>重大なトラブル</translation>
    </message>
    <message>
        <source>male</source>
        <translation>男性</translation>
    </message>
    <message>
        <source>master</source>
        <translation>マスター</translation>
    </message>
    <message>
        <source>maximum hit points gained</source>
        <translation>増える最大体力</translation>
    </message>
    <message>
        <source>maximum hit points lost</source>
        <translation>失う最大体力</translation>
    </message>
    <message>
        <source>may hold: %1</source>
        <translation>ありうるもの：%1</translation>
    </message>
    <message>
        <source>metal on head, hands and feet</source>
        <translation>頭、手、足の金属</translation>
    </message>
    <message>
        <source>middle of the Wizard&apos;s Tower</source>
        <translation>魔法使いの塔の中層</translation>
    </message>
    <message>
        <source>milky</source>
        <translation>ミルク色</translation>
    </message>
    <message>
        <source>minor trouble</source>
        <translation>軽いトラブル</translation>
    </message>
    <message>
        <source>missiles destroyed</source>
        <translation>壊れる飛び道具の数</translation>
    </message>
    <message>
        <source>missiles that hit</source>
        <translation>命中する飛び道具の数</translation>
    </message>
    <message>
        <source>missiles thrown</source>
        <translation>放つ飛び道具の数</translation>
    </message>
    <message>
        <source>missing something</source>
        <translation>不足あり</translation>
    </message>
    <message>
        <source>moat</source>
        <translation>堀</translation>
    </message>
    <message>
        <source>monster</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>monster detection</source>
        <translation>怪物探知</translation>
    </message>
    <message>
        <source>monsters appear around you</source>
        <translation>周囲にモンスターが現れる</translation>
    </message>
    <message>
        <source>monsters created</source>
        <translation>作られるモンスターの数</translation>
    </message>
    <message>
        <source>monsters flee</source>
        <translation>モンスターが逃げる</translation>
    </message>
    <message>
        <source>monsters in sight may flee</source>
        <translation>視界内のモンスターが逃げることがある</translation>
    </message>
    <message>
        <source>monsters made</source>
        <translation>作られるモンスターの数</translation>
    </message>
    <message>
        <source>monsters near you are woken or angered</source>
        <translation>近くのモンスターが目を覚ますか怒る</translation>
    </message>
    <message>
        <source>monsters near you may be tamed</source>
        <translation>近くのモンスターを手なずけられることがある</translation>
    </message>
    <message>
        <source>monsters of another alignment</source>
        <translation>属性の異なるモンスター</translation>
    </message>
    <message>
        <source>monsters summoned</source>
        <translation>召喚されるモンスターの数</translation>
    </message>
    <message>
        <source>monsters wake</source>
        <translation>モンスターが目を覚ます</translation>
    </message>
    <message>
        <source>moon phase</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>more</source>
        <translation>それ以上</translation>
    </message>
    <message>
        <source>more Dexterity</source>
        <translation>より高い素早さ</translation>
    </message>
    <message>
        <source>more monsters arrive</source>
        <translation>さらにモンスターが現れる</translation>
    </message>
    <message>
        <source>more than %1 lines are not about a hero; give only the inventory, status lines or dumplog</source>
        <translation>キャラクターに関係のない行が%1行を超えています。持ち物一覧、ステータス行、ダンプログだけを指定してください</translation>
    </message>
    <message>
        <source>more than 200,000 cells are wrong, the limit for an audit</source>
        <translation>誤ったセルが検証の上限の200,000個を超えています</translation>
    </message>
    <message>
        <source>more than 200,000 places are skipped, the limit for an audit</source>
        <translation>飛ばした箇所が検証の上限の200,000個を超えています</translation>
    </message>
    <message>
        <source>more than 200,000 rows are missing, the limit for an audit</source>
        <translation>欠けている行が検証の上限の200,000行を超えています</translation>
    </message>
    <message>
        <source>mostly replaced if of your own race</source>
        <translation>同族ならたいてい置き換えられる</translation>
    </message>
    <message>
        <source>move away, to pull free</source>
        <translation>離れる方向へ動いて振りほどく</translation>
    </message>
    <message>
        <source>name a kind, as in &apos;ruby potion is healing&apos;</source>
        <translation>&apos;ruby potion is healing&apos; のように種類を指定してください</translation>
    </message>
    <message>
        <source>names belong under a heading such as [markup] or [box.armor]</source>
        <translation>名前は [markup] や [box.armor] などの見出しの下に書いてください</translation>
    </message>
    <message>
        <source>names the wrong day; %1 is a %2</source>
        <translation>は曜日が違います。%1 は %2 です</translation>
    </message>
    <message>
        <source>nausea</source>
        <translation>吐き気</translation>
    </message>
    <message>
        <source>nauseated</source>
        <translation>吐き気</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>neutral altar</source>
        <translation>中立の祭壇</translation>
    </message>
    <message>
        <source>never</source>
        <translation>倒せない</translation>
    </message>
    <message>
        <source>never made at random</source>
        <translation>ランダムには生成されない</translation>
    </message>
    <message>
        <source>new dungeon level</source>
        <translation>移動先の階</translation>
    </message>
    <message>
        <source>new moon</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1なし</translation>
    </message>
    <message>
        <source>no Luck but from items</source>
        <translation>アイテム以外による運はなし</translation>
    </message>
    <message>
        <source>no altar has changed your alignment before</source>
        <translation>これまでに祭壇で属性が変わったことはない</translation>
    </message>
    <message>
        <source>no body lies there</source>
        <translation>遺体はない</translation>
    </message>
    <message>
        <source>no digging down</source>
        <translation>下へ掘れない</translation>
    </message>
    <message>
        <source>no djinni comes out</source>
        <translation>ジンは出てこない</translation>
    </message>
    <message>
        <source>no door can be reached from a pit, and Farlook does not know which trap holds you</source>
        <translation>落し穴からは扉に届きませんが、Farlookにはどの罠にかかっているかがわかりません</translation>
    </message>
    <message>
        <source>no dragon can come here and the throne never gives out, so give a number</source>
        <translation>ここにドラゴンは現れず、玉座も尽きないため、回数を指定してください</translation>
    </message>
    <message>
        <source>no form for you to polymorph into</source>
        <translation>この姿には変化できない</translation>
    </message>
    <message>
        <source>no game has %1%2; it can be %3</source>
        <translation>%1%2となるゲームはありません。ありうるのは %3 です</translation>
    </message>
    <message>
        <source>no game is named; try &apos;%1&apos; or &apos;all&apos;</source>
        <translation>ゲームが指定されていません。&apos;%1&apos; か &apos;all&apos; を試してください</translation>
    </message>
    <message>
        <source>no game was seen</source>
        <translation>ゲームは見つかりませんでした</translation>
    </message>
    <message>
        <source>no god takes your allegiance a second time, and your own is angered; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>二度目の改宗を受け入れる神はおらず、自分の神は怒ります。その確率は &apos;sacrifice&apos; でわかります</translation>
    </message>
    <message>
        <source>no harm to you beyond any damage</source>
        <translation>ダメージ以外の害は受けない</translation>
    </message>
    <message>
        <source>no help comes</source>
        <translation>助けは来ない</translation>
    </message>
    <message>
        <source>no hit</source>
        <translation>命中なし</translation>
    </message>
    <message>
        <source>no intrinsic %1</source>
        <translation>内在能力の%1なし</translation>
    </message>
    <message>
        <source>no item is named; write one as the inventory does, such as &apos;blessed +2 long sword&apos;</source>
        <translation>アイテムが指定されていません。&apos;blessed +2 long sword&apos; のように持ち物一覧と同じ形で書いてください</translation>
    </message>
    <message>
        <source>no land in reach</source>
        <translation>届く陸地がない</translation>
    </message>
    <message>
        <source>no magic mapping</source>
        <translation>魔法の地図は使えない</translation>
    </message>
    <message>
        <source>no monster comes</source>
        <translation>モンスターは来ない</translation>
    </message>
    <message>
        <source>no pit is made</source>
        <translation>落し穴はできない</translation>
    </message>
    <message>
        <source>no random item is made like this one; give just a kind, such as &apos;long sword&apos;</source>
        <translation>このようなアイテムはランダムには生成されません。&apos;long sword&apos; のように種類だけを指定してください</translation>
    </message>
    <message>
        <source>no random item there is of the class %1; try class=any</source>
        <translation>そこでランダムに生成されるアイテムに種別 %1 はありません。class=any を試してください</translation>
    </message>
    <message>
        <source>no spell works while you are confused or stunned</source>
        <translation>混乱や眩暈の間はどの呪文も使えません</translation>
    </message>
    <message>
        <source>no teleporting within the level</source>
        <translation>階内の瞬間移動はできない</translation>
    </message>
    <message>
        <source>no trouble is cured</source>
        <translation>どの不調も治らない</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none of the listed events happens</source>
        <translation>記載の事象はどれも起きない</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>どれでもない</translation>
    </message>
    <message>
        <source>none of your artifacts was a gift</source>
        <translation>持っているアーティファクトに下賜されたものはない</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>not all of its attacks are counted</source>
        <translation>計算に含まれていない攻撃がある</translation>
    </message>
    <message>
        <source>not every page of this list is here, so items may be missing</source>
        <translation>この一覧のページがそろっていないため、アイテムが欠けている可能性があります</translation>
    </message>
    <message>
        <source>not hungry</source>
        <translation>空腹でない</translation>
    </message>
    <message>
        <source>not in this game</source>
        <translation>このゲームにはない</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>notebook needs --hero FILE</source>
        <translation>notebook には --hero ファイル が必要です</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>nothing ails you afterwards</source>
        <translation>不調が残らない</translation>
    </message>
    <message>
        <source>nothing beyond any damage or loss of energy</source>
        <translation>ダメージや魔力の減少のほかは何もない</translation>
    </message>
    <message>
        <source>nothing but a feeling</source>
        <translation>何かを感じるだけ</translation>
    </message>
    <message>
        <source>nothing comes of it</source>
        <translation>何事もない</translation>
    </message>
    <message>
        <source>nothing explodes or evaporates</source>
        <translation>爆発も蒸発もしない</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>何も起きない</translation>
    </message>
    <message>
        <source>nothing happens to you or your things</source>
        <translation>自分にも持ち物にも何も起きない</translation>
    </message>
    <message>
        <source>nothing is destroyed</source>
        <translation>何も壊れない</translation>
    </message>
    <message>
        <source>nothing is stolen</source>
        <translation>何も盗まれない</translation>
    </message>
    <message>
        <source>nothing matches %1; try fewer words, or --game all</source>
        <translation>%1 に一致するものはありません。語を減らすか、--game all を試してください</translation>
    </message>
    <message>
        <source>nothing of note happens</source>
        <translation>特に何も起きない</translation>
    </message>
    <message>
        <source>nothing on your status line ails you</source>
        <translation>ステータス行に不調が残らない</translation>
    </message>
    <message>
        <source>nothing that %1 may be shows that</source>
        <translation>%1 の候補にそうなるものはありません</translation>
    </message>
    <message>
        <source>nothing that it could be has that price; check your Charisma, and that it is for one</source>
        <translation>候補にその値段のものはありません。魅力の値と、1個あたりの値段かどうかを確認してください</translation>
    </message>
    <message>
        <source>nothing touches you</source>
        <translation>何も当たらない</translation>
    </message>
    <message>
        <source>nothing was written, because the pack would be invalid: %1</source>
        <translation>パックが不正になるため、何も書き込みませんでした：%1</translation>
    </message>
    <message>
        <source>number left</source>
        <translation>残る個数</translation>
    </message>
    <message>
        <source>number of contents</source>
        <translation>中身の数</translation>
    </message>
    <message>
        <source>nutrition</source>
        <translation>栄養</translation>
    </message>
    <message>
        <source>on a level with no free floor</source>
        <translation>空いた床のない階で</translation>
    </message>
    <message>
        <source>on ice</source>
        <translation>氷の上</translation>
    </message>
    <message>
        <source>on the span</source>
        <translation>橋の上</translation>
    </message>
    <message>
        <source>on the square</source>
        <translation>マスの上</translation>
    </message>
    <message>
        <source>on your energy, Constitution or Wisdom</source>
        <translation>魔力、耐久力、賢さへの効果</translation>
    </message>
    <message>
        <source>on your hit points</source>
        <translation>体力への効果</translation>
    </message>
    <message>
        <source>on your level</source>
        <translation>レベルへの効果</translation>
    </message>
    <message>
        <source>once it has hold of you, it can drown you if it is in water</source>
        <translation>つかまれると、相手が水中にいれば溺死させられることがある</translation>
    </message>
    <message>
        <source>one level</source>
        <translation>全1階</translation>
    </message>
    <message>
        <source>one of %1 kinds</source>
        <translation>%1種類のいずれか</translation>
    </message>
    <message>
        <source>one that cannot kill you</source>
        <translation>死ぬおそれのない薬</translation>
    </message>
    <message>
        <source>only a fireball bursts beyond the square; use aim=beside</source>
        <translation>マスの先で炸裂するのは fireball だけです。aim=beside にしてください</translation>
    </message>
    <message>
        <source>only a lit potion of oil lands on the square; use aim=beside</source>
        <translation>マスの上に落ちるのは火のついた potion of oil だけです。aim=beside にしてください</translation>
    </message>
    <message>
        <source>only a magic lamp holds a djinni; give &apos;uncursed magic lamp&apos;</source>
        <translation>魔神がいるのは magic lamp だけです。&apos;uncursed magic lamp&apos; を指定してください</translation>
    </message>
    <message>
        <source>only a price that fits an appearance can be noted, as with --item &apos;ruby potion&apos;</source>
        <translation>記録できるのは、--item &apos;ruby potion&apos; のように外見に合う値段だけです</translation>
    </message>
    <message>
        <source>only an ordinary level of Gehennom can be cold; try place=gehennom</source>
        <translation>寒冷になりうるのはゲヘナの通常の階だけです。place=gehennom を試してください</translation>
    </message>
    <message>
        <source>only bare hands and martial arts go beyond expert</source>
        <translation>エキスパートより上があるのは素手と体術だけです</translation>
    </message>
    <message>
        <source>only engraving with a wand, or dropping a ring into a sink, shows what it is</source>
        <translation>正体がわかるのは、杖で刻むか、指輪を流し台に落とした場合だけです</translation>
    </message>
    <message>
        <source>only named</source>
        <translation>名付けただけ</translation>
    </message>
    <message>
        <source>only what passes through walls can be in the portcullis of a raised bridge; use place=span</source>
        <translation>上がった橋の落し格子に入れるのは壁を抜けるものだけです。place=span にしてください</translation>
    </message>
    <message>
        <source>open it</source>
        <translation>開ける</translation>
    </message>
    <message>
        <source>open the %1</source>
        <translation>%1 を開ける</translation>
    </message>
    <message>
        <source>option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>other armor</source>
        <translation>その他の防具</translation>
    </message>
    <message>
        <source>other armor falls off</source>
        <translation>ほかの防具が脱げ落ちる</translation>
    </message>
    <message>
        <source>out of memory; ask for less</source>
        <translation>メモリが足りません。質問を小さくしてください</translation>
    </message>
    <message>
        <source>over burned writing</source>
        <translation>焼き付けた文字の上で</translation>
    </message>
    <message>
        <source>over engraved writing</source>
        <translation>刻んだ文字の上で</translation>
    </message>
    <message>
        <source>over the square</source>
        <translation>マスの向こう</translation>
    </message>
    <message>
        <source>over three quarters</source>
        <translation>4分の3超</translation>
    </message>
    <message>
        <source>over writing in the dust</source>
        <translation>ほこりに書いた文字の上で</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>超過</translation>
    </message>
    <message>
        <source>overtaxed</source>
        <translation>荷重</translation>
    </message>
    <message>
        <source>paralysed</source>
        <translation>麻痺</translation>
    </message>
    <message>
        <source>paralysis</source>
        <translation>麻痺</translation>
    </message>
    <message>
        <source>paralyzed</source>
        <translation>麻痺</translation>
    </message>
    <message>
        <source>part of a quote</source>
        <translation>提示価格の項目</translation>
    </message>
    <message>
        <source>partly used items</source>
        <translation>使いかけのアイテム</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>友好的</translation>
    </message>
    <message>
        <source>percent chance of success</source>
        <translation>成功率（%）</translation>
    </message>
    <message>
        <source>perhaps %1</source>
        <translation>場合により%1</translation>
    </message>
    <message>
        <source>phasing</source>
        <translation>壁抜け</translation>
    </message>
    <message>
        <source>pick it up</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>picks nothing up</source>
        <translation>何も拾わない</translation>
    </message>
    <message>
        <source>picks up weapons and food</source>
        <translation>武器と食料を拾う</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定中</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>落し穴</translation>
    </message>
    <message>
        <source>place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>places with their depths, as in: castle 26, big-room none</source>
        <translation>場所とその深さ。例：castle 26, big-room none</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>poison gas</source>
        <translation>毒ガス</translation>
    </message>
    <message>
        <source>poison resistance</source>
        <translation>毒耐性</translation>
    </message>
    <message>
        <source>poison that drains Constitution</source>
        <translation>耐久力を下げる毒</translation>
    </message>
    <message>
        <source>poison that drains Dexterity</source>
        <translation>素早さを下げる毒</translation>
    </message>
    <message>
        <source>poisonous to eat</source>
        <translation>食べると毒がある</translation>
    </message>
    <message>
        <source>polymorph control</source>
        <translation>変化制御</translation>
    </message>
    <message>
        <source>polymorph trap</source>
        <translation>変化の罠</translation>
    </message>
    <message>
        <source>polymorphitis</source>
        <translation>変化体質</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>水たまり</translation>
    </message>
    <message>
        <source>pools, moats and lavas add up to %1, but a square has 8 neighbours; use %2 fewer</source>
        <translation>pools、moats、lavas の合計が%1ですが、隣接するマスは8個です。%2個減らしてください</translation>
    </message>
    <message>
        <source>portal to %1</source>
        <translation>%1への魔法の入口</translation>
    </message>
    <message>
        <source>portal to the Wizard&apos;s Tower</source>
        <translation>魔法使いの塔への魔法の入口</translation>
    </message>
    <message>
        <source>portcullis</source>
        <translation>落とし格子</translation>
    </message>
    <message>
        <source>possible now</source>
        <translation>今すぐ可能</translation>
    </message>
    <message>
        <source>potion</source>
        <translation>薬</translation>
    </message>
    <message>
        <source>potions changed</source>
        <translation>変わる薬の数</translation>
    </message>
    <message>
        <source>potions lost</source>
        <translation>失う薬の数</translation>
    </message>
    <message>
        <source>prayed on turn %1</source>
        <translation>%1ターン目に祈った</translation>
    </message>
    <message>
        <source>prayer</source>
        <translation>祈り</translation>
    </message>
    <message>
        <source>price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>prices are unsupported for %1: Farlook does not know this for that game; try an official release such as 5.0.0</source>
        <translation>%1の値段には未対応です。Farlookはこのゲームについてはわかりません。5.0.0 などの公式版を試してください</translation>
    </message>
    <message>
        <source>priests suggest no sums in %1; give a number of gold pieces</source>
        <translation>%1では僧侶は金額を提示しません。金貨の枚数を指定してください</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>守り</translation>
    </message>
    <message>
        <source>protection from shape changers</source>
        <translation>耐変化怪物</translation>
    </message>
    <message>
        <source>protection gained</source>
        <translation>得る守り</translation>
    </message>
    <message>
        <source>pudding: %1, dish washer: %2, ring: %3</source>
        <translation>プリン：%1、皿洗い：%2、指輪：%3</translation>
    </message>
    <message>
        <source>punished</source>
        <translation>罰</translation>
    </message>
    <message>
        <source>punishment, with the ball in hand</source>
        <translation>罰を受けていて、鉄球を持っていること</translation>
    </message>
    <message>
        <source>push %1 %2</source>
        <translation>%1を%2へ押す</translation>
    </message>
    <message>
        <source>pushes past other monsters</source>
        <translation>他のモンスターを押しのける</translation>
    </message>
    <message>
        <source>put on the %1</source>
        <translation>%1を身につける</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>random %1</source>
        <translation>ランダムな%1</translation>
    </message>
    <message>
        <source>random item</source>
        <translation>ランダムなアイテム</translation>
    </message>
    <message>
        <source>random monster</source>
        <translation>ランダムなモンスター</translation>
    </message>
    <message>
        <source>random trap</source>
        <translation>ランダムな罠</translation>
    </message>
    <message>
        <source>rattle</source>
        <translation>骨の鳴る音</translation>
    </message>
    <message>
        <source>read the %1</source>
        <translation>%1を読む</translation>
    </message>
    <message>
        <source>read the %1, and burn yourself</source>
        <translation>%1を読んで自分を焼く</translation>
    </message>
    <message>
        <source>read the %1, and remove the amulet</source>
        <translation>%1を読んで魔除けを外す</translation>
    </message>
    <message>
        <source>recharge count</source>
        <translation>充填回数</translation>
    </message>
    <message>
        <source>reflection</source>
        <translation>反射</translation>
    </message>
    <message>
        <source>regeneration</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>remove curse</source>
        <translation>remove curse</translation>
    </message>
    <message>
        <source>remove the amulet</source>
        <translation>魔除けを外す</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>required, as in: %1</source>
        <translation>必須（例：%1）</translation>
    </message>
    <message>
        <source>restful sleep</source>
        <translation>安眠</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>riding</source>
        <translation>騎乗中</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>危険あり</translation>
    </message>
    <message>
        <source>rolling boulder trap</source>
        <translation>転がる岩の罠</translation>
    </message>
    <message>
        <source>rooms and corridors</source>
        <translation>部屋と通路</translation>
    </message>
    <message>
        <source>rust may destroy your iron golem form under water, and Farlook does not know how you would fare then</source>
        <translation>水中では iron golem の姿が錆びて壊れることがあり、Farlookにはその後どうなるかがわかりません</translation>
    </message>
    <message>
        <source>rust trap</source>
        <translation>錆の罠</translation>
    </message>
    <message>
        <source>satiated</source>
        <translation>満腹</translation>
    </message>
    <message>
        <source>say how angry your god is, as in &apos;god-anger=3&apos;</source>
        <translation>神の怒りの強さを &apos;god-anger=3&apos; のように指定してください</translation>
    </message>
    <message>
        <source>say how many levels above the Sanctum you are</source>
        <translation>聖域の何階上にいるかを指定してください</translation>
    </message>
    <message>
        <source>say how many turns ago it died, as in &apos;age=30&apos;</source>
        <translation>何ターン前に死んだかを &apos;age=30&apos; のように指定してください</translation>
    </message>
    <message>
        <source>say which Plane you are on: earth, air, fire, water or astral</source>
        <translation>どの精霊界にいるかを earth、air、fire、water、astral から指定してください</translation>
    </message>
    <message>
        <source>say which test showed nothing: engrave, sink or altar</source>
        <translation>何も起きなかったテストを engrave、sink、altar から指定してください</translation>
    </message>
    <message>
        <source>say whose corpse it is, as in &apos;jackal corpse&apos;</source>
        <translation>&apos;jackal corpse&apos; のように何の死体かを指定してください</translation>
    </message>
    <message>
        <source>scalding water</source>
        <translation>熱湯</translation>
    </message>
    <message>
        <source>scales become mail, or a worm tooth a crysknife</source>
        <translation>鱗が鎧に、またはworm toothがcrysknifeになる</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>シナリオ</translation>
    </message>
    <message>
        <source>scroll</source>
        <translation>巻物</translation>
    </message>
    <message>
        <source>scrolls, books or potions are destroyed</source>
        <translation>巻物、本、薬が壊れる</translation>
    </message>
    <message>
        <source>searching</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>secret corridor</source>
        <translation>隠し通路</translation>
    </message>
    <message>
        <source>secret door</source>
        <translation>隠し扉</translation>
    </message>
    <message>
        <source>see invisible</source>
        <translation>可視</translation>
    </message>
    <message>
        <source>see its page</source>
        <translation>該当ページを参照</translation>
    </message>
    <message>
        <source>seen by infravision</source>
        <translation>赤外線視力で見える</translation>
    </message>
    <message>
        <source>sell</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>serpentine</source>
        <translation>蛇のような体</translation>
    </message>
    <message>
        <source>serves as a weapon</source>
        <translation>武器になる</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>電撃</translation>
    </message>
    <message>
        <source>shock resistance</source>
        <translation>電撃耐性</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>店 %1</translation>
    </message>
    <message>
        <source>shop talk</source>
        <translation>店の話</translation>
    </message>
    <message>
        <source>show your inventory to bring it up to date</source>
        <translation>持ち物を表示すると更新されます</translation>
    </message>
    <message>
        <source>sickness</source>
        <translation>病気</translation>
    </message>
    <message>
        <source>sickness resistance</source>
        <translation>病気耐性</translation>
    </message>
    <message>
        <source>silver would burn you, for up to 10 hit points</source>
        <translation>銀で焼かれ、最大10の体力を失います</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>流し台</translation>
    </message>
    <message>
        <source>sinking in lava</source>
        <translation>溶岩に沈みかけている</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>skill advances lost</source>
        <translation>失うスキル上昇の数</translation>
    </message>
    <message>
        <source>skilled</source>
        <translation>熟練者</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>睡眠</translation>
    </message>
    <message>
        <source>sleep resistance</source>
        <translation>睡眠耐性</translation>
    </message>
    <message>
        <source>sleeping gas trap</source>
        <translation>睡眠ガスの罠</translation>
    </message>
    <message>
        <source>sliming</source>
        <translation>スライム化</translation>
    </message>
    <message>
        <source>slippery fingers</source>
        <translation>指がぬるぬる</translation>
    </message>
    <message>
        <source>slot %1 already holds another item</source>
        <translation>枠 %1 には既に別のアイテムがあります</translation>
    </message>
    <message>
        <source>slot %1 is not known to hold a %2</source>
        <translation>%1 の持ち物が%2であるとはわかっていません</translation>
    </message>
    <message>
        <source>slots dropped</source>
        <translation>落とす品数</translation>
    </message>
    <message>
        <source>slow digestion</source>
        <translation>消化不良</translation>
    </message>
    <message>
        <source>smoky</source>
        <translation>煙がでている</translation>
    </message>
    <message>
        <source>so deep it may be Moloch&apos;s high altar, where an offering brings lightning and disintegration</source>
        <translation>この深さではモーロックの大祭壇かもしれず、そこで捧げ物をすると稲妻と分解光線に撃たれます</translation>
    </message>
    <message>
        <source>solid rock</source>
        <translation>岩盤</translation>
    </message>
    <message>
        <source>some or all of it is destroyed</source>
        <translation>一部または全部が壊れる</translation>
    </message>
    <message>
        <source>something gains enchantment</source>
        <translation>何かの強化値が上がる</translation>
    </message>
    <message>
        <source>something hides whether the hole at %1 is filled; type ^ there if it is open, or . if it is filled</source>
        <translation>%1 の穴が埋まっているかどうかが隠れて見えません。開いていれば ^、埋まっていれば . をそこに入力してください</translation>
    </message>
    <message>
        <source>something in your pack is destroyed</source>
        <translation>持ち物の何かが壊れる</translation>
    </message>
    <message>
        <source>something is destroyed, for %1 damage</source>
        <translation>何かが壊れて%1ダメージを受ける</translation>
    </message>
    <message>
        <source>something is erodeproofed</source>
        <translation>何かが劣化防止される</translation>
    </message>
    <message>
        <source>something is uncursed or blessed</source>
        <translation>何かの呪いが解けるか祝福される</translation>
    </message>
    <message>
        <source>something loses enchantment</source>
        <translation>何かの強化値が下がる</translation>
    </message>
    <message>
        <source>something loses its erodeproofing</source>
        <translation>何かが劣化防止を失う</translation>
    </message>
    <message>
        <source>something of yours is cursed</source>
        <translation>持ち物の何かが呪われる</translation>
    </message>
    <message>
        <source>sometimes</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>sometimes a trap</source>
        <translation>ときどき罠</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>鳴き声</translation>
    </message>
    <message>
        <source>source=breath needs a form with a breath attack, such as &apos;red dragon&apos;</source>
        <translation>source=breath には &apos;red dragon&apos; などブレスを吐く姿が必要です</translation>
    </message>
    <message>
        <source>span of a drawbridge</source>
        <translation>跳ね橋の橋げた</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>呪文</translation>
    </message>
    <message>
        <source>spellbook</source>
        <translation>魔法書</translation>
    </message>
    <message>
        <source>spells forgotten</source>
        <translation>忘れる呪文の数</translation>
    </message>
    <message>
        <source>spiked pit</source>
        <translation>トゲだらけの落し穴</translation>
    </message>
    <message>
        <source>squeaky board</source>
        <translation>きしむ板</translation>
    </message>
    <message>
        <source>stack size</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>stacks</source>
        <translation>まとめられる</translation>
    </message>
    <message>
        <source>stairs down</source>
        <translation>下り階段</translation>
    </message>
    <message>
        <source>stairs up</source>
        <translation>上り階段</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>古い</translation>
    </message>
    <message>
        <source>start of the game</source>
        <translation>ゲーム開始</translation>
    </message>
    <message>
        <source>starvation</source>
        <translation>飢餓</translation>
    </message>
    <message>
        <source>stealth</source>
        <translation>隠密</translation>
    </message>
    <message>
        <source>steps taken</source>
        <translation>進む歩数</translation>
    </message>
    <message>
        <source>stoning</source>
        <translation>石化</translation>
    </message>
    <message>
        <source>stoning resistance</source>
        <translation>石化耐性</translation>
    </message>
    <message>
        <source>straight down</source>
        <translation>真下</translation>
    </message>
    <message>
        <source>strained</source>
        <translation>限界</translation>
    </message>
    <message>
        <source>strangled</source>
        <translation>首絞め</translation>
    </message>
    <message>
        <source>strangulation</source>
        <translation>首絞め</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>stressed</source>
        <translation>圧迫</translation>
    </message>
    <message>
        <source>stun</source>
        <translation>眩暈</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>眩暈</translation>
    </message>
    <message>
        <source>stunning</source>
        <translation>眩暈</translation>
    </message>
    <message>
        <source>stunning gas</source>
        <translation>眩暈ガス</translation>
    </message>
    <message>
        <source>submerged</source>
        <translation>水中</translation>
    </message>
    <message>
        <source>summonings</source>
        <translation>召喚回数</translation>
    </message>
    <message>
        <source>summonings: %1</source>
        <translation>召喚回数：%1</translation>
    </message>
    <message>
        <source>sustain ability</source>
        <translation>能力維持</translation>
    </message>
    <message>
        <source>swimming</source>
        <translation>水泳</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>tables nest more than 100 deep, the limit for an audit</source>
        <translation>表の入れ子が検証の上限の100段を超えています</translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>最大：%1</translation>
    </message>
    <message>
        <source>tame</source>
        <translation>ペット</translation>
    </message>
    <message>
        <source>tame lights appear</source>
        <translation>なついた光が現れる</translation>
    </message>
    <message>
        <source>tamed by food</source>
        <translation>食料で手なずけられる</translation>
    </message>
    <message>
        <source>telepathy</source>
        <translation>テレパシー</translation>
    </message>
    <message>
        <source>teleport control</source>
        <translation>瞬間移動制御</translation>
    </message>
    <message>
        <source>teleportation trap</source>
        <translation>瞬間移動の罠</translation>
    </message>
    <message>
        <source>teleportitis</source>
        <translation>瞬間移動体質</translation>
    </message>
    <message>
        <source>teleportitis, or a scroll, wand or spell of teleportation</source>
        <translation>瞬間移動能力、または瞬間移動の巻物、杖、呪文</translation>
    </message>
    <message>
        <source>templates and links nest more than 100 deep, the limit for an audit</source>
        <translation>テンプレートとリンクの入れ子が検証の上限の100段を超えています</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>terrain afterwards</source>
        <translation>その後の地形</translation>
    </message>
    <message>
        <source>test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>tethered</source>
        <translation>つながれている</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>that can neither pick nor force a lock; try a skeleton key, a dagger or a mace</source>
        <translation>それでは錠を開けることもこじ開けることもできません。skeleton key、dagger、mace などを試してください</translation>
    </message>
    <message>
        <source>that corpse turns the %1 into a stone golem</source>
        <translation>その死体は %1 を stone golem に変えてしまいます</translation>
    </message>
    <message>
        <source>that is a weapon rather than a treat; try &apos;tripe ration&apos;</source>
        <translation>それは餌ではなく武器になります。&apos;tripe ration&apos; を試してください</translation>
    </message>
    <message>
        <source>that is in the notebook already</source>
        <translation>それは既に手帳にあります</translation>
    </message>
    <message>
        <source>that rules out everything that it could be</source>
        <translation>それではすべての候補が除外されてしまいます</translation>
    </message>
    <message>
        <source>the %1 cannot wield a bullwhip; use method=pick-up</source>
        <translation>%1 は bullwhip を装備できません。method=pick-up にしてください</translation>
    </message>
    <message>
        <source>the %1 does not fight with weapons</source>
        <translation>%1 は武器で戦いません</translation>
    </message>
    <message>
        <source>the %1 has no one kind of breath; try &apos;red dragon&apos;</source>
        <translation>%1 のブレスは一種類に決まっていません。&apos;red dragon&apos; を試してください</translation>
    </message>
    <message>
        <source>the %1 is not a weapon that can be one of two</source>
        <translation>%1 は二刀流に使える武器ではありません</translation>
    </message>
    <message>
        <source>the %1 is not made as random items are; try &apos;long sword&apos;</source>
        <translation>%1 はランダムなアイテムとしては生成されません。&apos;long sword&apos; を試してください</translation>
    </message>
    <message>
        <source>the %1 needs both hands</source>
        <translation>%1 には両手が必要です</translation>
    </message>
    <message>
        <source>the %1 needs both hands, and you wear a shield</source>
        <translation>%1 には両手が必要ですが、盾を着けています</translation>
    </message>
    <message>
        <source>the %1 resists or reflects disintegration; try cause=hero</source>
        <translation>%1 は分解に耐えるか反射します。cause=hero を試してください</translation>
    </message>
    <message>
        <source>the %1 resists stoning; try cause=hero</source>
        <translation>%1 には石化耐性があります。cause=hero を試してください</translation>
    </message>
    <message>
        <source>the %1 test</source>
        <translation>%1 テスト</translation>
    </message>
    <message>
        <source>the %1 test tells nothing of such an item</source>
        <translation>%1 テストではそのようなアイテムについて何もわかりません</translation>
    </message>
    <message>
        <source>the Oracle&apos;s room</source>
        <translation>神託の部屋</translation>
    </message>
    <message>
        <source>the Plane of Water has no %1; use the terrain &apos;water&apos;</source>
        <translation>水の精霊界に %1 はありません。地形に &apos;water&apos; を使ってください</translation>
    </message>
    <message>
        <source>the Plane of Water has no pool or moat, and no bottom</source>
        <translation>水の精霊界には池も堀も水底もありません</translation>
    </message>
    <message>
        <source>the Sanctum lies deeper than level %1</source>
        <translation>聖域は%1階より深い</translation>
    </message>
    <message>
        <source>the Sanctum lies on level %1</source>
        <translation>聖域は%1階にある</translation>
    </message>
    <message>
        <source>the Sanctum lies on level %1 or above</source>
        <translation>聖域は%1階かそれより上にある</translation>
    </message>
    <message>
        <source>the altar becomes your god&apos;s</source>
        <translation>祭壇が自分の神のものになる</translation>
    </message>
    <message>
        <source>the altar stays as it is</source>
        <translation>祭壇は変わらない</translation>
    </message>
    <message>
        <source>the altar vanishes or turns chaotic</source>
        <translation>祭壇が消えるか混沌になる</translation>
    </message>
    <message>
        <source>the amulet that you wear is cursed</source>
        <translation>着けている魔除けが呪われています</translation>
    </message>
    <message>
        <source>the anger surcharge applies only to buying; give trade=buy or angry=no</source>
        <translation>怒りによる割増は買うときだけです。trade=buy か angry=no を指定してください</translation>
    </message>
    <message>
        <source>the answer depends on an item that is not fully known (%1); say what it is, or ask without --vary and --chance</source>
        <translation>答えは正体のはっきりしないアイテム（%1）に左右されます。正体を指定するか、--vary と --chance なしで質問してください</translation>
    </message>
    <message>
        <source>the armor ends up erodeproof</source>
        <translation>防具が劣化防止になる</translation>
    </message>
    <message>
        <source>the armor evaporates</source>
        <translation>防具が蒸発する</translation>
    </message>
    <message>
        <source>the armor survives</source>
        <translation>防具は無事</translation>
    </message>
    <message>
        <source>the artifact appears</source>
        <translation>アーティファクトが現れる</translation>
    </message>
    <message>
        <source>the artifact blasts you</source>
        <translation>アーティファクトから衝撃を受ける</translation>
    </message>
    <message>
        <source>the artifact evades your grasp, and you cannot pick it up</source>
        <translation>アーティファクトが手をすり抜け、拾えない</translation>
    </message>
    <message>
        <source>the artifact vanishes, and the wish is wasted</source>
        <translation>アーティファクトが消え、願いが無駄になる</translation>
    </message>
    <message>
        <source>the bag explodes</source>
        <translation>鞄が爆発する</translation>
    </message>
    <message>
        <source>the bag survives</source>
        <translation>鞄は無事</translation>
    </message>
    <message>
        <source>the ball and chain</source>
        <translation>鉄球と鎖</translation>
    </message>
    <message>
        <source>the blank scroll is wasted</source>
        <translation>白紙の巻物が無駄になる</translation>
    </message>
    <message>
        <source>the board squeaks</source>
        <translation>板がきしむ</translation>
    </message>
    <message>
        <source>the body armor falls off</source>
        <translation>鎧が脱げ落ちる</translation>
    </message>
    <message>
        <source>the body under your form has hit points to spare</source>
        <translation>本来の体の体力には余裕がある</translation>
    </message>
    <message>
        <source>the book explodes</source>
        <translation>本が爆発する</translation>
    </message>
    <message>
        <source>the book goes blank</source>
        <translation>本が白紙になる</translation>
    </message>
    <message>
        <source>the book is blank</source>
        <translation>本は白紙である</translation>
    </message>
    <message>
        <source>the book is coated with poison</source>
        <translation>本に毒が塗られている</translation>
    </message>
    <message>
        <source>the book is destroyed</source>
        <translation>本が壊れる</translation>
    </message>
    <message>
        <source>the boulder floats</source>
        <translation>岩が浮かぶ</translation>
    </message>
    <message>
        <source>the boulder sinks</source>
        <translation>岩が沈む</translation>
    </message>
    <message>
        <source>the boulder to push</source>
        <translation>押す岩</translation>
    </message>
    <message>
        <source>the box explodes, destroying all that lies there</source>
        <translation>箱が爆発し、その場の物がすべて壊れる</translation>
    </message>
    <message>
        <source>the box opens safely</source>
        <translation>箱が無事に開く</translation>
    </message>
    <message>
        <source>the bugs slow down</source>
        <translation>虫の動きが遅くなる</translation>
    </message>
    <message>
        <source>the bugs speed up</source>
        <translation>虫の動きが速くなる</translation>
    </message>
    <message>
        <source>the bugs stop moving</source>
        <translation>虫の動きが止まる</translation>
    </message>
    <message>
        <source>the calendar ends with the year %1; from %2 the most days are %3</source>
        <translation>暦は%1年までです。%2 からは最大%3日です</translation>
    </message>
    <message>
        <source>the class is missing</source>
        <translation>種別がありません</translation>
    </message>
    <message>
        <source>the corpse is rotten</source>
        <translation>死体が腐っている</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>the crysknife becomes a worm tooth</source>
        <translation>crysknifeがworm toothになる</translation>
    </message>
    <message>
        <source>the djinni comes out</source>
        <translation>ジンが出てくる</translation>
    </message>
    <message>
        <source>the djinni is hostile</source>
        <translation>ジンが敵対する</translation>
    </message>
    <message>
        <source>the djinni is peaceful</source>
        <translation>ジンが友好的になる</translation>
    </message>
    <message>
        <source>the djinni is tame</source>
        <translation>ジンがペットになる</translation>
    </message>
    <message>
        <source>the djinni speaks angrily</source>
        <translation>ジンが怒って話す</translation>
    </message>
    <message>
        <source>the djinni vanishes</source>
        <translation>ジンが消える</translation>
    </message>
    <message>
        <source>the door explodes and stuns you</source>
        <translation>扉が爆発して眩暈がする</translation>
    </message>
    <message>
        <source>the door shatters</source>
        <translation>扉が砕け散る</translation>
    </message>
    <message>
        <source>the door stays shut</source>
        <translation>扉は閉じたままである</translation>
    </message>
    <message>
        <source>the dragon armor still gives its property</source>
        <translation>ドラゴンの防具の特性は有効なまま</translation>
    </message>
    <message>
        <source>the dragons come</source>
        <translation>ドラゴンが来る</translation>
    </message>
    <message>
        <source>the drain backs up</source>
        <translation>排水が逆流する</translation>
    </message>
    <message>
        <source>the dump is cut short or damaged here</source>
        <translation>ダンプはここで途切れているか壊れています</translation>
    </message>
    <message>
        <source>the enchantment %1 is outside -%2..+%3</source>
        <translation>強化値 %1 は -%2..+%3 の範囲外です</translation>
    </message>
    <message>
        <source>the engraving changes</source>
        <translation>刻まれた文字が変わる</translation>
    </message>
    <message>
        <source>the engraving vanishes</source>
        <translation>刻まれた文字が消える</translation>
    </message>
    <message>
        <source>the exact answer needs more work than Farlook allows</source>
        <translation>厳密な答えにはFarlookの上限を超える計算が必要です</translation>
    </message>
    <message>
        <source>the exact answer needs more work than Farlook allows; reduce %1</source>
        <translation>厳密な答えにはFarlookの上限を超える計算が必要です。%1 を減らしてください</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>ファイルを読めません</translation>
    </message>
    <message>
        <source>the file has no such line</source>
        <translation>ファイルにその行がない</translation>
    </message>
    <message>
        <source>the file is larger than 4 kB</source>
        <translation>ファイルが 4 kB を超えています</translation>
    </message>
    <message>
        <source>the file is larger than 8 MB</source>
        <translation>ファイルが 8 MB を超えています</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>ファイルがない</translation>
    </message>
    <message>
        <source>the flash blinds you</source>
        <translation>閃光で目が見えなくなる</translation>
    </message>
    <message>
        <source>the floor cannot be reached from a hug or from inside a monster, and Farlook does not know what holds you</source>
        <translation>締めつけられているときや怪物の中からは床に届かず、Farlookには何につかまれているのか分かりません</translation>
    </message>
    <message>
        <source>the floor does not read Elbereth</source>
        <translation>床の文字がElberethにならない</translation>
    </message>
    <message>
        <source>the floor reads Elbereth</source>
        <translation>床の文字がElberethになる</translation>
    </message>
    <message>
        <source>the force has not stopped you before</source>
        <translation>これまで謎の力に阻まれたことはない</translation>
    </message>
    <message>
        <source>the force stops your climb</source>
        <translation>謎の力で上るのを阻まれる</translation>
    </message>
    <message>
        <source>the form of a salamander or fire elemental</source>
        <translation>salamanderまたはfire elementalの姿</translation>
    </message>
    <message>
        <source>the form runs out</source>
        <translation>変化が時間切れになる</translation>
    </message>
    <message>
        <source>the fountain</source>
        <translation>泉</translation>
    </message>
    <message>
        <source>the fountain is gone</source>
        <translation>泉がなくなる</translation>
    </message>
    <message>
        <source>the fountain is still there</source>
        <translation>泉は残る</translation>
    </message>
    <message>
        <source>the fountain overflows</source>
        <translation>泉があふれる</translation>
    </message>
    <message>
        <source>the game does not identify the wand</source>
        <translation>杖は自動では識別されない</translation>
    </message>
    <message>
        <source>the game grants no wish for venom, and asks again</source>
        <translation>毒液の願いはかなわず、ゲームは聞き直します</translation>
    </message>
    <message>
        <source>the game has no such level</source>
        <translation>ゲームにその階はない</translation>
    </message>
    <message>
        <source>the game has this level</source>
        <translation>ゲームにこの階がある</translation>
    </message>
    <message>
        <source>the game identifies the wand</source>
        <translation>杖が自動で識別される</translation>
    </message>
    <message>
        <source>the game makes no such item at random, so Farlook cannot weigh what %1 may be; give its kind and curse status</source>
        <translation>そのアイテムはランダムには生成されないため、Farlookは %1 の候補を重み付けできません。種類と呪いの状態を指定してください</translation>
    </message>
    <message>
        <source>the game makes no such ring at random, so say whether it is cursed</source>
        <translation>その指輪はランダムには生成されないため、呪われているかどうかを指定してください</translation>
    </message>
    <message>
        <source>the game may not read that plural; put the count before &apos;%1&apos;</source>
        <translation>ゲームがその複数形を読めない可能性があります。&apos;%1&apos; の前に個数を書いてください</translation>
    </message>
    <message>
        <source>the game takes &apos;Uruk-hai&apos; for a monster and gives a random shield; wish for &apos;white-handed shield&apos;</source>
        <translation>ゲームは &apos;Uruk-hai&apos; をモンスター名と解釈し、ランダムな盾を与えます。&apos;white-handed shield&apos; を願ってください</translation>
    </message>
    <message>
        <source>the gem falls to the floor</source>
        <translation>宝石が床に落ちる</translation>
    </message>
    <message>
        <source>the grease comes off</source>
        <translation>脂が落ちる</translation>
    </message>
    <message>
        <source>the grease washes off</source>
        <translation>脂が流れ落ちる</translation>
    </message>
    <message>
        <source>the gremlin chuckles</source>
        <translation>グレムリンがくすくす笑う</translation>
    </message>
    <message>
        <source>the harm reaches your own body, and may kill you</source>
        <translation>ダメージが本来の体に及び、死ぬおそれがある</translation>
    </message>
    <message>
        <source>the hero has %1, which %2 lacks</source>
        <translation>キャラクターは %1 を持っていますが、%2にはありません</translation>
    </message>
    <message>
        <source>the hero has nothing in slot %1</source>
        <translation>キャラクターの枠 %1 には何もありません</translation>
    </message>
    <message>
        <source>the hero was saved in format %1, and this Farlook reads format %2; use a newer Farlook</source>
        <translation>キャラクターは形式 %1 で保存されていますが、このFarlookが読めるのは形式 %2 です。新しいFarlookを使ってください</translation>
    </message>
    <message>
        <source>the hero would be too large to read back; remove the lines that were not read</source>
        <translation>キャラクターが大きすぎて読み戻せなくなります。読み取れなかった行を削除してください</translation>
    </message>
    <message>
        <source>the ice has melted</source>
        <translation>氷は溶けている</translation>
    </message>
    <message>
        <source>the ice holds</source>
        <translation>氷は残っている</translation>
    </message>
    <message>
        <source>the item is blanked</source>
        <translation>アイテムが白紙になる</translation>
    </message>
    <message>
        <source>the item is cursed</source>
        <translation>アイテムが呪われる</translation>
    </message>
    <message>
        <source>the item is uncursed</source>
        <translation>アイテムの呪いが解ける</translation>
    </message>
    <message>
        <source>the item loses enchantment</source>
        <translation>アイテムの強化値が下がる</translation>
    </message>
    <message>
        <source>the item rusts</source>
        <translation>アイテムが錆びる</translation>
    </message>
    <message>
        <source>the item stays on the bottom</source>
        <translation>アイテムは底に残る</translation>
    </message>
    <message>
        <source>the knowledge base is read-only; only SELECT statements are allowed</source>
        <translation>知識ベースは読み取り専用です。使えるのは SELECT 文だけです</translation>
    </message>
    <message>
        <source>the level %1 has no map</source>
        <translation>階 %1 には地図がありません</translation>
    </message>
    <message>
        <source>the level allows teleporting, as Medusa&apos;s, the Castle and a Quest&apos;s first do not</source>
        <translation>この階では瞬間移動ができる（メデューサの階、城、クエストの最初の階ではできない）</translation>
    </message>
    <message>
        <source>the level is mapped</source>
        <translation>階の地図がわかる</translation>
    </message>
    <message>
        <source>the line is longer than %1 bytes</source>
        <translation>行が%1バイトを超えています</translation>
    </message>
    <message>
        <source>the line is nested deeper than %1 levels</source>
        <translation>行の入れ子が%1段を超えています</translation>
    </message>
    <message>
        <source>the line is not a JSON object such as {&quot;scenario&quot;: &quot;kelp&quot;, &quot;game&quot;: &quot;3.6.7&quot;, &quot;given&quot;: {}}</source>
        <translation>行が {&quot;scenario&quot;: &quot;kelp&quot;, &quot;game&quot;: &quot;3.6.7&quot;, &quot;given&quot;: {}} のようなJSONオブジェクトではありません</translation>
    </message>
    <message>
        <source>the line is outside the function</source>
        <translation>行が関数の外にある</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>行が長すぎます</translation>
    </message>
    <message>
        <source>the lock gives</source>
        <translation>錠が開く</translation>
    </message>
    <message>
        <source>the loose items at risk</source>
        <translation>むき出しで危険なアイテム</translation>
    </message>
    <message>
        <source>the mail reverts to scales</source>
        <translation>鱗鎧が鱗に戻る</translation>
    </message>
    <message>
        <source>the marker has never been recharged</source>
        <translation>magic markerは一度も充填されていない</translation>
    </message>
    <message>
        <source>the marker is too dry to begin</source>
        <translation>インクが足りず書き始められない</translation>
    </message>
    <message>
        <source>the meal neither hurts nor sickens you</source>
        <translation>食べてもダメージや病気はない</translation>
    </message>
    <message>
        <source>the message %1 is not known in %2</source>
        <translation>メッセージ %1 は%2では見つかりません</translation>
    </message>
    <message>
        <source>the missile hits you</source>
        <translation>飛び道具が自分に当たる</translation>
    </message>
    <message>
        <source>the mixture evaporates</source>
        <translation>混合物が蒸発する</translation>
    </message>
    <message>
        <source>the mixture explodes</source>
        <translation>混合物が爆発する</translation>
    </message>
    <message>
        <source>the monster has only just died</source>
        <translation>モンスターは死んだばかりである</translation>
    </message>
    <message>
        <source>the monsters on the level are woken</source>
        <translation>階のモンスターが目を覚ます</translation>
    </message>
    <message>
        <source>the moon is full</source>
        <translation>満月である</translation>
    </message>
    <message>
        <source>the moon is new</source>
        <translation>新月である</translation>
    </message>
    <message>
        <source>the name is missing</source>
        <translation>名前がありません</translation>
    </message>
    <message>
        <source>the notebook is empty</source>
        <translation>手帳は空です</translation>
    </message>
    <message>
        <source>the notebook is full; remove a note</source>
        <translation>手帳が一杯です。メモを削除してください</translation>
    </message>
    <message>
        <source>the numbers in the question</source>
        <translation>質問の中の数</translation>
    </message>
    <message>
        <source>the offer does not say how many %1 it is for; offer just one</source>
        <translation>この提示では %1 の何個分かがわかりません。1個だけ売りに出してください</translation>
    </message>
    <message>
        <source>the page has more than 2,000,000 links, templates and tags, the limit for an audit</source>
        <translation>ページのリンク、テンプレート、タグが検証の上限の2,000,000個を超えています</translation>
    </message>
    <message>
        <source>the page is larger than 16 MiB, the limit for an audit</source>
        <translation>ページが検証の上限の 16 MiB を超えています</translation>
    </message>
    <message>
        <source>the page&apos;s comments make more than 64 MiB of tables, the limit for an audit</source>
        <translation>ページのコメントが作る表が検証の上限の 64 MiB を超えています</translation>
    </message>
    <message>
        <source>the page&apos;s comments need more than 1,000 commands, the limit for an audit</source>
        <translation>ページのコメントに必要なコマンドが検証の上限の1,000個を超えています</translation>
    </message>
    <message>
        <source>the pane has closed</source>
        <translation>ペインが閉じられました</translation>
    </message>
    <message>
        <source>the paste does not show where you stand; type @ on your square</source>
        <translation>貼り付けた画面では現在地がわかりません。自分のマスに @ を入力してください</translation>
    </message>
    <message>
        <source>the paste has %1 more than this level&apos;s boulders, and mimics pose as boulders here; type m over each mimic</source>
        <translation>貼り付けた画面の岩はこの階より%1個多く、ここではミミックが岩に化けています。ミミックの上に m を入力してください</translation>
    </message>
    <message>
        <source>the paste has a trap at %1, where this version&apos;s level has none; check the game, or type . there if it is harmless</source>
        <translation>貼り付けた画面の %1 に罠がありますが、このバージョンの階にはありません。ゲームを確認するか、無害ならそこに . を入力してください</translation>
    </message>
    <message>
        <source>the paste is not flipped as --flip says; leave --flip out</source>
        <translation>貼り付けた画面は --flip のとおりには反転していません。--flip を外してください</translation>
    </message>
    <message>
        <source>the paste shows %1 @; type . over those that are not you</source>
        <translation>貼り付けた画面に @ が%1個あります。自分以外の上に . を入力してください</translation>
    </message>
    <message>
        <source>the paste shows %1, not %2</source>
        <translation>貼り付けた画面は %2 ではなく %1 です</translation>
    </message>
    <message>
        <source>the paste shows no Sokoban level of %1; copy the whole map, with no menu over it</source>
        <translation>貼り付けた画面は%1の倉庫番の階ではありません。メニューの重なっていない地図全体をコピーしてください</translation>
    </message>
    <message>
        <source>the paste shows no boulders; they must be drawn as 0, ` or 8</source>
        <translation>貼り付けた画面に岩がありません。岩は 0、`、8 のどれかで表示されている必要があります</translation>
    </message>
    <message>
        <source>the pit floods</source>
        <translation>穴に液体が流れ込む</translation>
    </message>
    <message>
        <source>the place &apos;%1&apos; lies at a depth from %2 to %3</source>
        <translation>場所 &apos;%1&apos; の深さは%2から%3です</translation>
    </message>
    <message>
        <source>the place lights up</source>
        <translation>あたりが明るくなる</translation>
    </message>
    <message>
        <source>the poison gas lingers as a cloud</source>
        <translation>毒ガスが雲になって残る</translation>
    </message>
    <message>
        <source>the polymorph kills you</source>
        <translation>変化で死ぬ</translation>
    </message>
    <message>
        <source>the potion is diluted</source>
        <translation>薬が薄まる</translation>
    </message>
    <message>
        <source>the prayer is accepted</source>
        <translation>祈りが聞き入れられる</translation>
    </message>
    <message>
        <source>the price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>the priest calls you a cheapskate</source>
        <translation>僧侶にけちだと言われる</translation>
    </message>
    <message>
        <source>the priest&apos;s sums depend on the gold that you carry openly; give it</source>
        <translation>僧侶の提示額は手元に出している金貨で決まります。その枚数を指定してください</translation>
    </message>
    <message>
        <source>the query needs too much memory; narrow it with WHERE or LIMIT</source>
        <translation>クエリのメモリ使用量が多すぎます。WHERE か LIMIT で絞ってください</translation>
    </message>
    <message>
        <source>the query was stopped after two seconds; narrow it with WHERE or LIMIT</source>
        <translation>クエリを2秒で打ち切りました。WHERE か LIMIT で絞ってください</translation>
    </message>
    <message>
        <source>the recording has ended</source>
        <translation>録画が終わりました</translation>
    </message>
    <message>
        <source>the recording is cut short, so the hero is as she stood at the cut</source>
        <translation>録画が途切れているため、キャラクターはその時点の状態です</translation>
    </message>
    <message>
        <source>the recording is damaged after byte %1, so the hero is as she stood there</source>
        <translation>録画が%1バイト目以降で壊れているため、キャラクターはその時点の状態です</translation>
    </message>
    <message>
        <source>the recording was moved or cut short</source>
        <translation>録画が移動されたか切り詰められました</translation>
    </message>
    <message>
        <source>the result is diluted</source>
        <translation>できた薬が薄まっている</translation>
    </message>
    <message>
        <source>the result is too large; add a LIMIT or choose fewer columns</source>
        <translation>結果が大きすぎます。LIMIT を付けるか、列を減らしてください</translation>
    </message>
    <message>
        <source>the ring does not show its enchantment; give it, as in &apos;enchantment=2&apos;</source>
        <translation>指輪の強化値が表示されていません。&apos;enchantment=2&apos; のように指定してください</translation>
    </message>
    <message>
        <source>the ring explodes</source>
        <translation>指輪が爆発する</translation>
    </message>
    <message>
        <source>the ring is of a stuff that your form can eat</source>
        <translation>指輪は今の姿で食べられる材質である</translation>
    </message>
    <message>
        <source>the ring survives</source>
        <translation>指輪は無事</translation>
    </message>
    <message>
        <source>the saved hero is damaged: %1</source>
        <translation>保存されたキャラクターが壊れています：%1</translation>
    </message>
    <message>
        <source>the scales become a shield</source>
        <translation>鱗が盾になる</translation>
    </message>
    <message>
        <source>the scales become scale mail</source>
        <translation>鱗が鱗鎧になる</translation>
    </message>
    <message>
        <source>the scales meld onto the suit</source>
        <translation>鱗が鎧と融合する</translation>
    </message>
    <message>
        <source>the scroll does not show its curse status; give it, as in &apos;scroll=uncursed&apos;</source>
        <translation>巻物の祝福・呪いの状態が表示されていません。&apos;scroll=uncursed&apos; のように指定してください</translation>
    </message>
    <message>
        <source>the scroll is blessed</source>
        <translation>巻物は祝福されている</translation>
    </message>
    <message>
        <source>the scroll is cursed</source>
        <translation>巻物は呪われている</translation>
    </message>
    <message>
        <source>the scroll is uncursed</source>
        <translation>巻物は呪われていない</translation>
    </message>
    <message>
        <source>the scroll is written</source>
        <translation>巻物が書き上がる</translation>
    </message>
    <message>
        <source>the second weapon would slip from your hand</source>
        <translation>二本目の武器が手から滑り落ちてしまいます</translation>
    </message>
    <message>
        <source>the shopkeeper is short of money, so this offer tells nothing of the item</source>
        <translation>店主の所持金が足りないため、この提示からはアイテムについて何もわかりません</translation>
    </message>
    <message>
        <source>the sink</source>
        <translation>流し台</translation>
    </message>
    <message>
        <source>the sink becomes a fountain</source>
        <translation>流し台が泉になる</translation>
    </message>
    <message>
        <source>the sink is still there</source>
        <translation>流し台は残る</translation>
    </message>
    <message>
        <source>the slime burns away</source>
        <translation>スライムが焼き払われる</translation>
    </message>
    <message>
        <source>the source file and line are missing</source>
        <translation>ソースのファイルと行がありません</translation>
    </message>
    <message>
        <source>the species is extinct afterwards</source>
        <translation>その種が絶滅する</translation>
    </message>
    <message>
        <source>the spell costs %1 energy, and you have %2</source>
        <translation>この呪文には魔力が%1必要ですが、%2しかありません</translation>
    </message>
    <message>
        <source>the spell fails</source>
        <translation>呪文が失敗する</translation>
    </message>
    <message>
        <source>the spell is cast</source>
        <translation>呪文が成功する</translation>
    </message>
    <message>
        <source>the square becomes floor</source>
        <translation>マスが床になる</translation>
    </message>
    <message>
        <source>the square has kelp</source>
        <translation>そのマスに昆布がある</translation>
    </message>
    <message>
        <source>the square has no kelp</source>
        <translation>そのマスに昆布はない</translation>
    </message>
    <message>
        <source>the stack is too large; give at most 32767</source>
        <translation>個数が多すぎます。32767以下にしてください</translation>
    </message>
    <message>
        <source>the status line shows a polymorphed hero, but not her form; set it</source>
        <translation>ステータス行によるとキャラクターは変化中ですが、姿がわかりません。設定してください</translation>
    </message>
    <message>
        <source>the steed stops being tame</source>
        <translation>乗騎がペットでなくなる</translation>
    </message>
    <message>
        <source>the strain would most likely make you pass out</source>
        <translation>負担のせいでおそらく気を失います</translation>
    </message>
    <message>
        <source>the tables have more than 1,000,000 cells, the limit for an audit</source>
        <translation>表のセルが検証の上限の1,000,000個を超えています</translation>
    </message>
    <message>
        <source>the text is longer than %1 bytes; paste a few lines</source>
        <translation>テキストが%1バイトを超えています。数行だけ貼り付けてください</translation>
    </message>
    <message>
        <source>the text to search for is longer than %1 bytes</source>
        <translation>検索語が%1バイトを超えています</translation>
    </message>
    <message>
        <source>the throne</source>
        <translation>玉座</translation>
    </message>
    <message>
        <source>the throne is exhausted</source>
        <translation>玉座の効果が尽きる</translation>
    </message>
    <message>
        <source>the throne is still there</source>
        <translation>玉座は残る</translation>
    </message>
    <message>
        <source>the throne vanishes</source>
        <translation>玉座が消える</translation>
    </message>
    <message>
        <source>the tool does not show its charges; give &apos;charges=none&apos; or &apos;charges=full&apos;</source>
        <translation>道具の使用回数が表示されていません。&apos;charges=none&apos; か &apos;charges=full&apos; を指定してください</translation>
    </message>
    <message>
        <source>the touch does nothing</source>
        <translation>触れられても何も起きない</translation>
    </message>
    <message>
        <source>the touch of death</source>
        <translation>死の接触</translation>
    </message>
    <message>
        <source>the town&apos;s Watch attacks you</source>
        <translation>町の見張りに襲われる</translation>
    </message>
    <message>
        <source>the trap explodes, and refills your energy</source>
        <translation>罠が爆発し、魔力が回復する</translation>
    </message>
    <message>
        <source>the trap is a dud</source>
        <translation>罠は不発に終わる</translation>
    </message>
    <message>
        <source>the trap proves empty</source>
        <translation>罠は空である</translation>
    </message>
    <message>
        <source>the turn</source>
        <translation>現在のターン</translation>
    </message>
    <message>
        <source>the turn is not known; give it first, as in %1</source>
        <translation>ターンがわかりません。%1 のように先頭に書いてください</translation>
    </message>
    <message>
        <source>the unicorn ends up peaceful</source>
        <translation>ユニコーンが友好的になる</translation>
    </message>
    <message>
        <source>the unicorn keeps the gem</source>
        <translation>ユニコーンが宝石を受け取る</translation>
    </message>
    <message>
        <source>the value is longer than %1 bytes</source>
        <translation>値が%1バイトを超えています</translation>
    </message>
    <message>
        <source>the vapor blinds you</source>
        <translation>蒸気で目が見えなくなる</translation>
    </message>
    <message>
        <source>the vapor confuses you</source>
        <translation>蒸気で混乱する</translation>
    </message>
    <message>
        <source>the vapor leaves you helpless</source>
        <translation>蒸気で行動不能になる</translation>
    </message>
    <message>
        <source>the vapor turns you into a beast</source>
        <translation>蒸気で獣に変わる</translation>
    </message>
    <message>
        <source>the victim ends up on the water or lava</source>
        <translation>対象が水や溶岩の上に出る</translation>
    </message>
    <message>
        <source>the victim is killed</source>
        <translation>対象が死ぬ</translation>
    </message>
    <message>
        <source>the victim is safe</source>
        <translation>対象は無事である</translation>
    </message>
    <message>
        <source>the wand digs</source>
        <translation>杖が床を掘る</translation>
    </message>
    <message>
        <source>the wand does not show its charges; give &apos;charges=none&apos; or &apos;charges=full&apos;</source>
        <translation>杖の使用回数が表示されていません。&apos;charges=none&apos; か &apos;charges=full&apos; を指定してください</translation>
    </message>
    <message>
        <source>the wand does not show its charges; give &apos;charges=some&apos; or &apos;charges=none&apos;</source>
        <translation>杖の使用回数が表示されていません。&apos;charges=some&apos; か &apos;charges=none&apos; を指定してください</translation>
    </message>
    <message>
        <source>the wand explodes</source>
        <translation>杖が爆発する</translation>
    </message>
    <message>
        <source>the wand fights your writing</source>
        <translation>杖が書くことに抵抗する</translation>
    </message>
    <message>
        <source>the wand goes off</source>
        <translation>杖が発動する</translation>
    </message>
    <message>
        <source>the wand has a charge left</source>
        <translation>杖の使用回数が残っている</translation>
    </message>
    <message>
        <source>the wand has never been recharged</source>
        <translation>杖は一度も充填されていない</translation>
    </message>
    <message>
        <source>the wand is too worn out</source>
        <translation>杖が消耗しすぎている</translation>
    </message>
    <message>
        <source>the wand survives</source>
        <translation>杖は無事</translation>
    </message>
    <message>
        <source>the wand turns to dust</source>
        <translation>杖が塵になる</translation>
    </message>
    <message>
        <source>the water curses</source>
        <translation>水が呪いをかける</translation>
    </message>
    <message>
        <source>the water is contaminated</source>
        <translation>水が汚染されている</translation>
    </message>
    <message>
        <source>the water lifts a curse</source>
        <translation>水が呪いを解く</translation>
    </message>
    <message>
        <source>the water would put it out; do that first</source>
        <translation>水で火が消えてしまいます。先に消してください</translation>
    </message>
    <message>
        <source>the way is clear</source>
        <translation>道が開ける</translation>
    </message>
    <message>
        <source>the weapon ends up erodeproof</source>
        <translation>武器が劣化防止になる</translation>
    </message>
    <message>
        <source>the weapon evaporates</source>
        <translation>武器が蒸発する</translation>
    </message>
    <message>
        <source>the weapon survives</source>
        <translation>武器は無事</translation>
    </message>
    <message>
        <source>the window takes one game, such as --game %1</source>
        <translation>ウィンドウに指定できるゲームは一つです。例：--game %1</translation>
    </message>
    <message>
        <source>the wish is wasted</source>
        <translation>願いが無駄になる</translation>
    </message>
    <message>
        <source>the worm tooth becomes a crysknife</source>
        <translation>worm toothがcrysknifeになる</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>there are more keys to sort by than columns</source>
        <translation>並べ替えのキーが列の数より多くなっています</translation>
    </message>
    <message>
        <source>there are two enchantments; give only one</source>
        <translation>強化値が二つあります。一つだけ指定してください</translation>
    </message>
    <message>
        <source>there is no SQL statement; try &apos;SELECT name FROM sqlite_schema&apos;</source>
        <translation>SQL文がありません。&apos;SELECT name FROM sqlite_schema&apos; を試してください</translation>
    </message>
    <message>
        <source>there is no file to keep the notes in; give --save FILE</source>
        <translation>メモを保存するファイルがありません。--save ファイル を指定してください</translation>
    </message>
    <message>
        <source>there is no floor to write on</source>
        <translation>書ける床がありません</translation>
    </message>
    <message>
        <source>there is no gift</source>
        <translation>下賜はない</translation>
    </message>
    <message>
        <source>there is no message</source>
        <translation>メッセージは出ない</translation>
    </message>
    <message>
        <source>there is no wand of cancellation or magical bag inside it</source>
        <translation>中にwand of cancellationや魔法の鞄は入っていない</translation>
    </message>
    <message>
        <source>they can outlast your form, and may then kill you</source>
        <translation>変身が解けた後も爆発が続き、死ぬおそれがある</translation>
    </message>
    <message>
        <source>things identified</source>
        <translation>識別される数</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; is never closed by &lt;/%2&gt;</source>
        <translation>この &lt;%1&gt; は &lt;/%2&gt; で閉じられていません</translation>
    </message>
    <message>
        <source>this Farlook reads only format 1</source>
        <translation>このFarlookが読めるのは形式 1 だけです</translation>
    </message>
    <message>
        <source>this JSON is not a saved hero, which has &quot;format&quot;: &quot;farlook-hero&quot;</source>
        <translation>このJSONは保存されたキャラクターではありません（&quot;format&quot;: &quot;farlook-hero&quot; がありません）</translation>
    </message>
    <message>
        <source>this Plane has no floor to dig</source>
        <translation>この精霊界には掘れる床がありません</translation>
    </message>
    <message>
        <source>this acts on the %1 itself, which is no alchemy</source>
        <translation>これは %1 そのものに作用するもので、調合ではありません</translation>
    </message>
    <message>
        <source>this applies only to dragon armor; use genocided=no</source>
        <translation>これはドラゴンの防具にだけ当てはまります。genocided=no にしてください</translation>
    </message>
    <message>
        <source>this comment is never closed by &apos;--&gt;&apos;</source>
        <translation>このコメントは &apos;--&gt;&apos; で閉じられていません</translation>
    </message>
    <message>
        <source>this discovery is no item of %1</source>
        <translation>この発見物は%1のアイテムではありません</translation>
    </message>
    <message>
        <source>this file is compressed; unpack it first</source>
        <translation>このファイルは圧縮されています。先に展開してください</translation>
    </message>
    <message>
        <source>this is an opposed god&apos;s altar</source>
        <translation>敵対する神の祭壇である</translation>
    </message>
    <message>
        <source>this is another god&apos;s altar</source>
        <translation>他の神の祭壇である</translation>
    </message>
    <message>
        <source>this is another hero than the one in %1; save under another name</source>
        <translation>%1 とは別のキャラクターです。別の名前で保存してください</translation>
    </message>
    <message>
        <source>this is from %1, which Farlook does not know; choose the game to read it as</source>
        <translation>これはFarlookの知らない %1 のものです。どのゲームとして読むかを選んでください</translation>
    </message>
    <message>
        <source>this is no MediaWiki XML dump that Farlook reads: %1</source>
        <translation>Farlookで読める MediaWiki XML ダンプではありません：%1</translation>
    </message>
    <message>
        <source>this is no wand; try &apos;wand of fire (0:4)&apos;</source>
        <translation>これは杖ではありません。&apos;wand of fire (0:4)&apos; を試してください</translation>
    </message>
    <message>
        <source>this is not text in UTF-8, Windows-1252 or UTF-16 with a byte order mark, or it is damaged; save it as UTF-8</source>
        <translation>UTF-8、Windows-1252、BOM付き UTF-16 のテキストではないか、壊れています。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>this is not text; paste the inventory or a dumplog, since a saved game cannot be read</source>
        <translation>これはテキストではありません。セーブデータは読めないため、持ち物一覧かダンプログを貼り付けてください</translation>
    </message>
    <message>
        <source>this item is on the floor</source>
        <translation>このアイテムは床にあります</translation>
    </message>
    <message>
        <source>this list looks like a part of the pack, so the items from before it are kept</source>
        <translation>この一覧は持ち物の一部のようなので、それ以前のアイテムは残します</translation>
    </message>
    <message>
        <source>this may never end; give a number of tries</source>
        <translation>いつまでも終わらない可能性があります。試行回数を指定してください</translation>
    </message>
    <message>
        <source>this menu is not the inventory; paste a container&apos;s &apos;Contents of&apos; list instead</source>
        <translation>このメニューは持ち物一覧ではありません。代わりに入れ物の &apos;Contents of&apos; の一覧を貼り付けてください</translation>
    </message>
    <message>
        <source>this price includes the contents, so it tells nothing of the container</source>
        <translation>この値段は中身を含むため、入れ物については何もわかりません</translation>
    </message>
    <message>
        <source>this question does not apply to %1; the nearest that it takes is %2</source>
        <translation>この質問は %1 には当てはまりません。使えるもので最も近いのは %2 です</translation>
    </message>
    <message>
        <source>this question does not apply to %1; try &apos;gray dragon&apos;</source>
        <translation>この質問は %1 には当てはまりません。&apos;gray dragon&apos; を試してください</translation>
    </message>
    <message>
        <source>this search needs more work than Farlook allows; reduce --chance</source>
        <translation>この探索にはFarlookの上限を超える計算が必要です。--chance を下げてください</translation>
    </message>
    <message>
        <source>this sweep needs more work than Farlook allows; reduce the range of --vary, or add a step</source>
        <translation>この一括計算はFarlookの上限を超えます。--vary の範囲を狭めるか、刻みを付けてください</translation>
    </message>
    <message>
        <source>this table has more than 1,000 columns, the limit for an audit</source>
        <translation>この表の列が検証の上限の1,000列を超えています</translation>
    </message>
    <message>
        <source>this table&apos;s &apos;{|&apos; is never closed by &apos;|}&apos;</source>
        <translation>この表の &apos;{|&apos; は &apos;|}&apos; で閉じられていません</translation>
    </message>
    <message>
        <source>this template&apos;s &apos;{{&apos; is never closed by &apos;}}&apos;</source>
        <translation>このテンプレートの &apos;{{&apos; は &apos;}}&apos; で閉じられていません</translation>
    </message>
    <message>
        <source>this web page cannot be read; save the dumplog as text</source>
        <translation>このウェブページは読めません。ダンプログをテキストで保存してください</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>玉座</translation>
    </message>
    <message>
        <source>throne room</source>
        <translation>玉座の間</translation>
    </message>
    <message>
        <source>time zone</source>
        <translation>タイムゾーン</translation>
    </message>
    <message>
        <source>tmux does not answer</source>
        <translation>tmux が応答しません</translation>
    </message>
    <message>
        <source>tmux has detached Farlook</source>
        <translation>tmux がFarlookを切り離しました</translation>
    </message>
    <message>
        <source>tmux would not show the pane</source>
        <translation>tmux がペインを表示しませんでした</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>最後まで</translation>
    </message>
    <message>
        <source>to throw Mjollnir you must wield it, and have a strength of 25</source>
        <translation>Mjollnir を投げるには、装備していて強さが25である必要があります</translation>
    </message>
    <message>
        <source>too many unknown items change this answer; identify some of them, or leave them out</source>
        <translation>答えを左右する未識別のアイテムが多すぎます。いくつか識別するか、外してください</translation>
    </message>
    <message>
        <source>tool</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>top to bottom</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>touching it with bare skin turns you to stone</source>
        <translation>素肌で触れると石化する</translation>
    </message>
    <message>
        <source>touching the corpse turns you to stone</source>
        <translation>死体に触れて石化する</translation>
    </message>
    <message>
        <source>tourist rates</source>
        <translation>観光客料金</translation>
    </message>
    <message>
        <source>toxic waste</source>
        <translation>有毒な排水</translation>
    </message>
    <message>
        <source>trade</source>
        <translation>取引</translation>
    </message>
    <message>
        <source>trap</source>
        <translation>罠</translation>
    </message>
    <message>
        <source>trap door</source>
        <translation>落し扉</translation>
    </message>
    <message>
        <source>trapped</source>
        <translation>罠にかかっている</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>trouble needs --hero FILE, with your status lines and inventory, or a trouble such as stoning</source>
        <translation>trouble には、ステータス行と持ち物の入った --hero ファイル か、stoning などのトラブルの指定が必要です</translation>
    </message>
    <message>
        <source>troubles left</source>
        <translation>残る不調の数</translation>
    </message>
    <message>
        <source>troubles left: %1; points left: %2</source>
        <translation>残る不調：%1、残るポイント：%2</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>%1ターン目</translation>
    </message>
    <message>
        <source>turn %1 is still to come; you are at turn %2</source>
        <translation>ターン%1はまだ先です。現在はターン%2です</translation>
    </message>
    <message>
        <source>turning to slime</source>
        <translation>スライム化</translation>
    </message>
    <message>
        <source>turning to stone</source>
        <translation>石化</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ターン数</translation>
    </message>
    <message>
        <source>turns blind or confused</source>
        <translation>盲目または混乱のターン数</translation>
    </message>
    <message>
        <source>turns held or asleep</source>
        <translation>拘束または睡眠のターン数</translation>
    </message>
    <message>
        <source>turns helpless</source>
        <translation>行動不能のターン数</translation>
    </message>
    <message>
        <source>turns of light</source>
        <translation>点灯ターン数</translation>
    </message>
    <message>
        <source>turns of paralysis</source>
        <translation>麻痺のターン数</translation>
    </message>
    <message>
        <source>turns of study</source>
        <translation>学習ターン数</translation>
    </message>
    <message>
        <source>turns paralysed</source>
        <translation>麻痺するターン数</translation>
    </message>
    <message>
        <source>turns that a new trouble lasts, or leaves you to live</source>
        <translation>新たな不調が続くターン数、または死ぬまでのターン数</translation>
    </message>
    <message>
        <source>turns that it lasts</source>
        <translation>続くターン数</translation>
    </message>
    <message>
        <source>turns until one of you dies</source>
        <translation>どちらかが死ぬまでのターン数</translation>
    </message>
    <message>
        <source>turns you to stone</source>
        <translation>自分が石化する</translation>
    </message>
    <message>
        <source>two-handed</source>
        <translation>両手持ち</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>無属性</translation>
    </message>
    <message>
        <source>unchanging</source>
        <translation>無変化</translation>
    </message>
    <message>
        <source>unconscious</source>
        <translation>意識不明</translation>
    </message>
    <message>
        <source>uncursed</source>
        <translation>呪われていない</translation>
    </message>
    <message>
        <source>under water a new body may drown at once, which Farlook does not follow; leave the water first</source>
        <translation>水中では新しい体がすぐに溺れることがあり、Farlookはそれを計算しません。先に水から出てください</translation>
    </message>
    <message>
        <source>unencumbered</source>
        <translation>負担なし</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>無傷</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>不明な%1：%2</translation>
    </message>
    <message>
        <source>unknown %1 %2; did you mean &apos;%3&apos;?</source>
        <translation>不明な%1：%2。もしかして：&apos;%3&apos;</translation>
    </message>
    <message>
        <source>unknown column %1</source>
        <translation>不明な列：%1</translation>
    </message>
    <message>
        <source>unskilled</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>unusable hands</source>
        <translation>手が使えない</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up from depth 1, with the Amulet</source>
        <translation>イェンダーの魔除けを持って地下1階から上へ</translation>
    </message>
    <message>
        <source>useless here</source>
        <translation>ここでは無効</translation>
    </message>
    <message>
        <source>usually cursed</source>
        <translation>たいてい呪われている</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>vampires keep their own shape in %1; use &apos;no&apos;</source>
        <translation>%1では吸血鬼は姿を変えません。&apos;no&apos; にしてください</translation>
    </message>
    <message>
        <source>very fast speed</source>
        <translation>超加速</translation>
    </message>
    <message>
        <source>very old</source>
        <translation>非常に古い</translation>
    </message>
    <message>
        <source>vibrating square</source>
        <translation>振動する床</translation>
    </message>
    <message>
        <source>waits until it sees you</source>
        <translation>こちらを見つけるまで動かない</translation>
    </message>
    <message>
        <source>waits until you come close</source>
        <translation>こちらが近づくまで動かない</translation>
    </message>
    <message>
        <source>walk to the door</source>
        <translation>扉まで歩く</translation>
    </message>
    <message>
        <source>walk to the stairs</source>
        <translation>階段まで歩く</translation>
    </message>
    <message>
        <source>walks through walls</source>
        <translation>壁を抜ける</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>wall of lava</source>
        <translation>溶岩の壁</translation>
    </message>
    <message>
        <source>walls that cannot be dug</source>
        <translation>掘れない壁</translation>
    </message>
    <message>
        <source>walls that cannot be phased through</source>
        <translation>すり抜けられない壁</translation>
    </message>
    <message>
        <source>wand</source>
        <translation>杖</translation>
    </message>
    <message>
        <source>waning crescent</source>
        <translation>有明月</translation>
    </message>
    <message>
        <source>waning gibbous</source>
        <translation>寝待月</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>警告済み</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>warning of monsters</source>
        <translation>特定の怪物への警告</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>water gets in</source>
        <translation>水が入る</translation>
    </message>
    <message>
        <source>water gets to what it holds</source>
        <translation>中身が水に濡れる</translation>
    </message>
    <message>
        <source>water is always clear; leave it out</source>
        <translation>水は常に無色です。この指定を外してください</translation>
    </message>
    <message>
        <source>water moccasins</source>
        <translation>water moccasinの数</translation>
    </message>
    <message>
        <source>water moccasins appear</source>
        <translation>water moccasinが現れる</translation>
    </message>
    <message>
        <source>water walking</source>
        <translation>水上歩行</translation>
    </message>
    <message>
        <source>waxing crescent</source>
        <translation>三日月</translation>
    </message>
    <message>
        <source>waxing gibbous</source>
        <translation>十三夜月</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>衰弱</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>web</source>
        <translation>くもの巣</translation>
    </message>
    <message>
        <source>what comes in its place</source>
        <translation>代わりに出る物</translation>
    </message>
    <message>
        <source>what it becomes</source>
        <translation>変化後の物</translation>
    </message>
    <message>
        <source>what it holds is priced with it; ask about each thing, and &apos;%1&apos; alone</source>
        <translation>中身も合わせて値段が付きます。中身は1つずつ、&apos;%1&apos; は単独で質問してください</translation>
    </message>
    <message>
        <source>what this trap does to you hangs on your steed, which Farlook does not know</source>
        <translation>この罠の効果は乗騎によって変わりますが、Farlookには乗騎がわかりません</translation>
    </message>
    <message>
        <source>what you fight with now</source>
        <translation>現在の武器</translation>
    </message>
    <message>
        <source>what you notice</source>
        <translation>気づくこと</translation>
    </message>
    <message>
        <source>where it goes</source>
        <translation>押す先</translation>
    </message>
    <message>
        <source>where nothing was written</source>
        <translation>何も書かれていない場所で</translation>
    </message>
    <message>
        <source>whether it rusts depends on its appearance, and rust does it no harm; ask about a scroll, spellbook, potion, weapon or piece of armor</source>
        <translation>錆びるかどうかは外見しだいで、錆びても害はありません。巻物、魔法書、薬、武器、防具について質問してください</translation>
    </message>
    <message>
        <source>whether it rusts, which changes the odds, goes by its look in this game</source>
        <translation>錆びるかどうかで確率が変わりますが、それはこのゲームでの外見で決まります</translation>
    </message>
    <message>
        <source>while blind</source>
        <translation>盲目の状態で</translation>
    </message>
    <message>
        <source>while blind and deaf</source>
        <translation>盲目かつ難聴の状態で</translation>
    </message>
    <message>
        <source>while confused or stunned you are too impaired to perform the rite</source>
        <translation>混乱や眩暈の間は儀式を行えません</translation>
    </message>
    <message>
        <source>while hallucinating</source>
        <translation>幻覚の状態で</translation>
    </message>
    <message>
        <source>wielded or worn</source>
        <translation>手にするか身につける</translation>
    </message>
    <message>
        <source>wielding that corpse without gloves turns you to stone</source>
        <translation>手袋なしでその死体を装備すると石化します</translation>
    </message>
    <message>
        <source>wisdom</source>
        <translation>賢さ</translation>
    </message>
    <message>
        <source>wishes for eroded items are not covered; leave those words out</source>
        <translation>劣化したアイテムの願いには対応していません。その語を外してください</translation>
    </message>
    <message>
        <source>with a sling in hand you would shoot the gem; put the sling away first</source>
        <translation>スリングを持っていると宝石を撃ってしまいます。先にしまってください</translation>
    </message>
    <message>
        <source>with an identified cursed scroll %1 goes on to use the scales that it has just freed, so the outcome cannot be known; try unidentified=yes</source>
        <translation>識別済みの呪われた巻物では、%1は解放したばかりの鱗のデータを使い続けるため、結果がわかりません。unidentified=yes を試してください</translation>
    </message>
    <message>
        <source>with another item on the sink</source>
        <translation>流し台に別のアイテムがある状態で</translation>
    </message>
    <message>
        <source>with bad Luck</source>
        <translation>運が悪い状態で</translation>
    </message>
    <message>
        <source>with fewer than 3 hit points, whether being remade kills you depends on how each of your levels was rolled, which you cannot know</source>
        <translation>体力が3未満の場合、生まれ変わって死ぬかどうかは各レベルアップ時の出目によりますが、それは知りようがありません</translation>
    </message>
    <message>
        <source>with the Amulet, its level rests on the deepest level that you have reached; give that</source>
        <translation>イェンダーの魔除けを持っていると、相手のレベルは到達した最深の階で決まります。その階を指定してください</translation>
    </message>
    <message>
        <source>without Basic skill you ride too poorly to reach the floor; if you have it, paste your #enhance list too</source>
        <translation>騎乗スキルが入門者に満たないと床に手が届きません。入門者以上なら、#enhance の一覧も貼り付けてください</translation>
    </message>
    <message>
        <source>without your gloves, the corpse in your hand would turn you to stone</source>
        <translation>手袋を外すと、手に持った死体で石化します</translation>
    </message>
    <message>
        <source>without your shield</source>
        <translation>盾を外した場合</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>身につける</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>worth extra experience</source>
        <translation>経験値が多い</translation>
    </message>
    <message>
        <source>wounded legs</source>
        <translation>足の負傷</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>you</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>you aggravate monsters</source>
        <translation>モンスターの反感を買う</translation>
    </message>
    <message>
        <source>you aggravate the level&apos;s monsters</source>
        <translation>階のモンスターの反感を買う</translation>
    </message>
    <message>
        <source>you anger a god</source>
        <translation>神を怒らせる</translation>
    </message>
    <message>
        <source>you are already sitting on your steed</source>
        <translation>既に乗騎に座っています</translation>
    </message>
    <message>
        <source>you are asked for a wish</source>
        <translation>願いを聞かれる</translation>
    </message>
    <message>
        <source>you are asked for an item, which would be drained</source>
        <translation>アイテムを聞かれ、選ぶと力を吸い取られる</translation>
    </message>
    <message>
        <source>you are being strangled</source>
        <translation>首を絞められています</translation>
    </message>
    <message>
        <source>you are being strangled, and cannot drink</source>
        <translation>首を絞められていて飲めません</translation>
    </message>
    <message>
        <source>you are being strangled, and cannot eat</source>
        <translation>首を絞められていて食べられません</translation>
    </message>
    <message>
        <source>you are blind</source>
        <translation>目が見えません</translation>
    </message>
    <message>
        <source>you are blind, and cannot sense the steed</source>
        <translation>目が見えず、乗騎を感知できません</translation>
    </message>
    <message>
        <source>you are blind, and have not seen the scroll&apos;s label</source>
        <translation>盲目で、巻物のラベルをまだ見ていません</translation>
    </message>
    <message>
        <source>you are blinded</source>
        <translation>盲目になる</translation>
    </message>
    <message>
        <source>you are both still standing</source>
        <translation>双方とも倒れていない</translation>
    </message>
    <message>
        <source>you are carrying too much</source>
        <translation>荷物が重すぎます</translation>
    </message>
    <message>
        <source>you are caught in a trap</source>
        <translation>罠にかかっています</translation>
    </message>
    <message>
        <source>you are chained to a ball</source>
        <translation>鉄球につながれています</translation>
    </message>
    <message>
        <source>you are chained to a ball, or it gets heavier</source>
        <translation>鉄球につながれるか、鉄球が重くなる</translation>
    </message>
    <message>
        <source>you are confused</source>
        <translation>混乱する</translation>
    </message>
    <message>
        <source>you are confused, or for longer</source>
        <translation>混乱するか、混乱が長引く</translation>
    </message>
    <message>
        <source>you are confused, so it would bless or curse at random</source>
        <translation>混乱しているため、祝福や呪いがランダムにかかります</translation>
    </message>
    <message>
        <source>you are confused, so the scroll would charge you and no item</source>
        <translation>混乱しているため、巻物はアイテムではなく自分を充填します</translation>
    </message>
    <message>
        <source>you are confused, so the scroll would send in your own kind without asking</source>
        <translation>混乱しているため、巻物は何も尋ねずに自分の同類を送り込みます</translation>
    </message>
    <message>
        <source>you are crushed to death</source>
        <translation>押しつぶされて死ぬ</translation>
    </message>
    <message>
        <source>you are deaf, and would not hear the answer</source>
        <translation>耳が聞こえないため、返事がわかりません</translation>
    </message>
    <message>
        <source>you are deafened</source>
        <translation>耳が聞こえなくなる</translation>
    </message>
    <message>
        <source>you are doomed to die when your form ends</source>
        <translation>今の姿が解けると死ぬ運命になる</translation>
    </message>
    <message>
        <source>you are dying of something else</source>
        <translation>別の原因で死にかけています</translation>
    </message>
    <message>
        <source>you are engulfed</source>
        <translation>飲み込まれる</translation>
    </message>
    <message>
        <source>you are enlightened</source>
        <translation>啓蒙を得る</translation>
    </message>
    <message>
        <source>you are floating high above %1</source>
        <translation>%1のはるか上に浮いています</translation>
    </message>
    <message>
        <source>you are forced back into your own form</source>
        <translation>本来の姿に戻される</translation>
    </message>
    <message>
        <source>you are forced back into your own form, still on the lava</source>
        <translation>溶岩の上で本来の姿に戻される</translation>
    </message>
    <message>
        <source>you are freed from the ball and chain</source>
        <translation>鉄球と鎖から解放される</translation>
    </message>
    <message>
        <source>you are hallucinating</source>
        <translation>幻覚を見ています</translation>
    </message>
    <message>
        <source>you are healed</source>
        <translation>回復する</translation>
    </message>
    <message>
        <source>you are held</source>
        <translation>拘束される</translation>
    </message>
    <message>
        <source>you are held, and Farlook does not know what that does from inside a monster</source>
        <translation>捕まっており、Farlookにはモンスターの体内でのその効果がわかりません</translation>
    </message>
    <message>
        <source>you are helpless for a time</source>
        <translation>しばらく行動不能になる</translation>
    </message>
    <message>
        <source>you are hurt</source>
        <translation>ダメージを受ける</translation>
    </message>
    <message>
        <source>you are in Gehennom</source>
        <translation>ゲヘナにいる</translation>
    </message>
    <message>
        <source>you are in a trap yourself</source>
        <translation>自分が罠にかかっています</translation>
    </message>
    <message>
        <source>you are in neither the Valley nor the Sanctum, where it only confuses you</source>
        <translation>死の谷にも聖域にもいない（そこでは混乱するだけ）</translation>
    </message>
    <message>
        <source>you are invisible for a time</source>
        <translation>しばらく透明になる</translation>
    </message>
    <message>
        <source>you are knocked back</source>
        <translation>突き飛ばされる</translation>
    </message>
    <message>
        <source>you are left helpless</source>
        <translation>行動不能になる</translation>
    </message>
    <message>
        <source>you are levitating</source>
        <translation>浮遊しています</translation>
    </message>
    <message>
        <source>you are levitating, and cannot reach it</source>
        <translation>浮遊していて届きません</translation>
    </message>
    <message>
        <source>you are levitating, and lack the leverage</source>
        <translation>浮遊していて踏ん張れません</translation>
    </message>
    <message>
        <source>you are mildly ill</source>
        <translation>少し気分が悪くなる</translation>
    </message>
    <message>
        <source>you are nauseated</source>
        <translation>吐き気がする</translation>
    </message>
    <message>
        <source>you are no longer stunned</source>
        <translation>眩暈が治る</translation>
    </message>
    <message>
        <source>you are not in Minetown</source>
        <translation>鉱山の町にはいない</translation>
    </message>
    <message>
        <source>you are not in command of yourself</source>
        <translation>思いどおりに動けません</translation>
    </message>
    <message>
        <source>you are offered %1 gold</source>
        <translation>金貨%1枚を提示される</translation>
    </message>
    <message>
        <source>you are on an ordinary level of Gehennom</source>
        <translation>ゲヘナの普通の階にいる</translation>
    </message>
    <message>
        <source>you are on an ordinary level of the Dungeons of Doom</source>
        <translation>運命の大迷宮の普通の階にいる</translation>
    </message>
    <message>
        <source>you are on the Plane of Earth</source>
        <translation>地の精霊界にいる</translation>
    </message>
    <message>
        <source>you are on the lowest floor of this branch</source>
        <translation>この分岐の最下階にいる</translation>
    </message>
    <message>
        <source>you are paralysed</source>
        <translation>麻痺する</translation>
    </message>
    <message>
        <source>you are poisoned</source>
        <translation>毒を受ける</translation>
    </message>
    <message>
        <source>you are polymorphed</source>
        <translation>変化させられる</translation>
    </message>
    <message>
        <source>you are punished for cannibalism</source>
        <translation>共食いの罰を受ける</translation>
    </message>
    <message>
        <source>you are put to sleep</source>
        <translation>眠らされる</translation>
    </message>
    <message>
        <source>you are refreshed</source>
        <translation>気分がさわやかになる</translation>
    </message>
    <message>
        <source>you are remade in spite of your choice, and die</source>
        <translation>選択に反して生まれ変わり、死ぬ</translation>
    </message>
    <message>
        <source>you are remade, with a new level and attributes</source>
        <translation>生まれ変わってレベルと能力値が変わる</translation>
    </message>
    <message>
        <source>you are riding</source>
        <translation>騎乗しています</translation>
    </message>
    <message>
        <source>you are riding already</source>
        <translation>既に騎乗しています</translation>
    </message>
    <message>
        <source>you are safe in the water</source>
        <translation>水中でも無事</translation>
    </message>
    <message>
        <source>you are scalded</source>
        <translation>熱湯でやけどする</translation>
    </message>
    <message>
        <source>you are sent to a deeper level</source>
        <translation>より深い階へ飛ばされる</translation>
    </message>
    <message>
        <source>you are shown the level&apos;s monsters or objects</source>
        <translation>階のモンスターやアイテムが分かる</translation>
    </message>
    <message>
        <source>you are so hungry that its touch may make you faint or starve, and Farlook does not know your exact nutrition</source>
        <translation>空腹のため触れられると気絶や餓死のおそれがあり、Farlookには正確な栄養値が分かりません</translation>
    </message>
    <message>
        <source>you are still below the Valley</source>
        <translation>まだ死の谷より下にいる</translation>
    </message>
    <message>
        <source>you are stuck</source>
        <translation>身動きが取れません</translation>
    </message>
    <message>
        <source>you are stuck and sinking</source>
        <translation>はまって沈んでいく</translation>
    </message>
    <message>
        <source>you are stuck in lava, and die unless you get out</source>
        <translation>溶岩にはまり、抜け出さなければ死ぬ</translation>
    </message>
    <message>
        <source>you are stunned</source>
        <translation>眩暈がする</translation>
    </message>
    <message>
        <source>you are taken to another level</source>
        <translation>別の階へ飛ばされる</translation>
    </message>
    <message>
        <source>you are teleported</source>
        <translation>瞬間移動させられる</translation>
    </message>
    <message>
        <source>you are teleported at random</source>
        <translation>ランダムに瞬間移動する</translation>
    </message>
    <message>
        <source>you are told of a trap</source>
        <translation>罠があると告げられる</translation>
    </message>
    <message>
        <source>you are too confused to open it, and may drop gold</source>
        <translation>混乱して開けられず、金貨を落とすこともある</translation>
    </message>
    <message>
        <source>you are too hungry</source>
        <translation>空腹すぎます</translation>
    </message>
    <message>
        <source>you are too small to hold anything</source>
        <translation>体が小さすぎて何も持てません</translation>
    </message>
    <message>
        <source>you are too small to pull a door open</source>
        <translation>体が小さすぎて扉を開けられません</translation>
    </message>
    <message>
        <source>you are too small to push a boulder</source>
        <translation>体が小さすぎて岩を押せません</translation>
    </message>
    <message>
        <source>you are too strained</source>
        <translation>荷物の負担が大きすぎます</translation>
    </message>
    <message>
        <source>you are under water</source>
        <translation>水中にいます</translation>
    </message>
    <message>
        <source>you are urged to run away</source>
        <translation>逃げろと促される</translation>
    </message>
    <message>
        <source>you are very fast for a moment</source>
        <translation>一瞬だけとても速くなる</translation>
    </message>
    <message>
        <source>you are very fast for a time</source>
        <translation>しばらくとても速くなる</translation>
    </message>
    <message>
        <source>you are warned, and stop</source>
        <translation>警告されてやめる</translation>
    </message>
    <message>
        <source>you are wearing it already</source>
        <translation>既に身につけています</translation>
    </message>
    <message>
        <source>you are wearing it over your eyes</source>
        <translation>それを目に着けています</translation>
    </message>
    <message>
        <source>you are wearing the amulet</source>
        <translation>その魔除けを身につけています</translation>
    </message>
    <message>
        <source>you become clairvoyant for a time</source>
        <translation>しばらく千里眼を得る</translation>
    </message>
    <message>
        <source>you become invisible for good</source>
        <translation>永久に透明になる</translation>
    </message>
    <message>
        <source>you burn to death</source>
        <translation>焼け死ぬ</translation>
    </message>
    <message>
        <source>you burst out of the body armor, and destroy it</source>
        <translation>鎧を突き破って壊す</translation>
    </message>
    <message>
        <source>you cannot chant</source>
        <translation>詠唱できません</translation>
    </message>
    <message>
        <source>you cannot digest it</source>
        <translation>消化できない</translation>
    </message>
    <message>
        <source>you cannot do this now</source>
        <translation>今はできません</translation>
    </message>
    <message>
        <source>you cannot eat jewelry in this form; try &apos;xorn&apos; or &apos;rock mole&apos;</source>
        <translation>この姿では装身具を食べられません。&apos;xorn&apos; か &apos;rock mole&apos; を試してください</translation>
    </message>
    <message>
        <source>you cannot fight with two weapons while you wear a shield</source>
        <translation>盾を着けたままでは二刀流ができません</translation>
    </message>
    <message>
        <source>you cannot finish the word</source>
        <translation>最後まで書けない</translation>
    </message>
    <message>
        <source>you cannot let go of the cursed %1</source>
        <translation>呪われた %1 を手放せません</translation>
    </message>
    <message>
        <source>you cannot speak</source>
        <translation>話せません</translation>
    </message>
    <message>
        <source>you carry no gold</source>
        <translation>金貨を持っていません</translation>
    </message>
    <message>
        <source>you carry no gold openly</source>
        <translation>手元に出している金貨がありません</translation>
    </message>
    <message>
        <source>you carry too much to concentrate</source>
        <translation>荷物が重すぎて集中できません</translation>
    </message>
    <message>
        <source>you carry too much to fight</source>
        <translation>荷物が重すぎて戦えません</translation>
    </message>
    <message>
        <source>you catch lycanthropy</source>
        <translation>獣化病にかかる</translation>
    </message>
    <message>
        <source>you change sex</source>
        <translation>性別が変わる</translation>
    </message>
    <message>
        <source>you choke to death</source>
        <translation>窒息死する</translation>
    </message>
    <message>
        <source>you choose a new form</source>
        <translation>新しい姿を選べる</translation>
    </message>
    <message>
        <source>you choose where to go</source>
        <translation>行き先を選べる</translation>
    </message>
    <message>
        <source>you choose where to teleport</source>
        <translation>瞬間移動先を選べる</translation>
    </message>
    <message>
        <source>you climb the stairs</source>
        <translation>階段を上れる</translation>
    </message>
    <message>
        <source>you crawl out</source>
        <translation>這い上がる</translation>
    </message>
    <message>
        <source>you destroy the box and some of what it holds</source>
        <translation>箱と中身の一部を壊してしまう</translation>
    </message>
    <message>
        <source>you die</source>
        <translation>死ぬ</translation>
    </message>
    <message>
        <source>you die if you do not rest between tries</source>
        <translation>試行の合間に休まなければ死ぬ</translation>
    </message>
    <message>
        <source>you die, counting that it heals</source>
        <translation>相手の回復を含めると、死ぬ</translation>
    </message>
    <message>
        <source>you disarm the trap</source>
        <translation>罠を解除する</translation>
    </message>
    <message>
        <source>you disarm the trap and the lock stays shut</source>
        <translation>罠を解除し、錠は閉じたままになる</translation>
    </message>
    <message>
        <source>you do not know that spell, or have forgotten it</source>
        <translation>その呪文を知らないか、忘れています</translation>
    </message>
    <message>
        <source>you do not merge with this armor, so nothing follows; leave it out</source>
        <translation>この防具とは融合しないため、続きはありません。この指定を外してください</translation>
    </message>
    <message>
        <source>you drink a random potion</source>
        <translation>ランダムな薬を飲む</translation>
    </message>
    <message>
        <source>you drop gear in the water</source>
        <translation>水中に持ち物を落とす</translation>
    </message>
    <message>
        <source>you drown</source>
        <translation>溺れ死ぬ</translation>
    </message>
    <message>
        <source>you eat it</source>
        <translation>それを食べる</translation>
    </message>
    <message>
        <source>you escape the trap</source>
        <translation>罠をかわす</translation>
    </message>
    <message>
        <source>you fall asleep</source>
        <translation>眠ってしまう</translation>
    </message>
    <message>
        <source>you fall asleep now and then</source>
        <translation>ときどき眠ってしまう</translation>
    </message>
    <message>
        <source>you fall deathly ill</source>
        <translation>致命的な病気になる</translation>
    </message>
    <message>
        <source>you fall to a lower level</source>
        <translation>下の階へ落ちる</translation>
    </message>
    <message>
        <source>you feel self-knowledgeable</source>
        <translation>自分自身がわかった気がする</translation>
    </message>
    <message>
        <source>you find a gem</source>
        <translation>宝石を見つける</translation>
    </message>
    <message>
        <source>you find a ring</source>
        <translation>指輪を見つける</translation>
    </message>
    <message>
        <source>you find coins</source>
        <translation>金貨を見つける</translation>
    </message>
    <message>
        <source>you find it</source>
        <translation>見つける</translation>
    </message>
    <message>
        <source>you find nothing</source>
        <translation>何も見つからない</translation>
    </message>
    <message>
        <source>you float, and cannot go down or pick things up</source>
        <translation>宙に浮き、下りることも物を拾うこともできない</translation>
    </message>
    <message>
        <source>you fumble</source>
        <translation>不器用になる</translation>
    </message>
    <message>
        <source>you gain %1</source>
        <translation>%1を得る</translation>
    </message>
    <message>
        <source>you gain %1 for good</source>
        <translation>%1を永続的に得る</translation>
    </message>
    <message>
        <source>you gain %1 for some turns</source>
        <translation>%1を一時的に得る</translation>
    </message>
    <message>
        <source>you gain Charisma</source>
        <translation>魅力が上がる</translation>
    </message>
    <message>
        <source>you gain Intelligence</source>
        <translation>知力が上がる</translation>
    </message>
    <message>
        <source>you gain Luck</source>
        <translation>運が上がる</translation>
    </message>
    <message>
        <source>you gain Strength</source>
        <translation>強さが上がる</translation>
    </message>
    <message>
        <source>you gain a level</source>
        <translation>レベルが上がる</translation>
    </message>
    <message>
        <source>you gain a point of experience</source>
        <translation>経験値を1得る</translation>
    </message>
    <message>
        <source>you gain aggravate monster</source>
        <translation>反感が付く</translation>
    </message>
    <message>
        <source>you gain an experience level</source>
        <translation>経験レベルが上がる</translation>
    </message>
    <message>
        <source>you gain an intrinsic for good</source>
        <translation>内在能力を永続的に得る</translation>
    </message>
    <message>
        <source>you gain energy</source>
        <translation>魔力が増える</translation>
    </message>
    <message>
        <source>you gain hit points</source>
        <translation>体力が増える</translation>
    </message>
    <message>
        <source>you gain neither protection nor clairvoyance</source>
        <translation>守りも千里眼も得られない</translation>
    </message>
    <message>
        <source>you gain or lose invisibility</source>
        <translation>透明になるか、透明でなくなる</translation>
    </message>
    <message>
        <source>you gain protection</source>
        <translation>守りを得る</translation>
    </message>
    <message>
        <source>you gain see invisible</source>
        <translation>可視の能力を得る</translation>
    </message>
    <message>
        <source>you get %1 × %2</source>
        <translation>%1 × %2が手に入る</translation>
    </message>
    <message>
        <source>you get Excalibur</source>
        <translation>Excaliburを得る</translation>
    </message>
    <message>
        <source>you get a ball and chain</source>
        <translation>鉄球と鎖につながれる</translation>
    </message>
    <message>
        <source>you get a wish</source>
        <translation>願いを得る</translation>
    </message>
    <message>
        <source>you get all that you asked for</source>
        <translation>願ったとおりの物が手に入る</translation>
    </message>
    <message>
        <source>you get an electric shock</source>
        <translation>電撃を受ける</translation>
    </message>
    <message>
        <source>you get an ordinary item of its kind</source>
        <translation>同じ種類の普通のアイテムが手に入る</translation>
    </message>
    <message>
        <source>you get deadly food poisoning</source>
        <translation>致命的な食中毒になる</translation>
    </message>
    <message>
        <source>you get less than you asked for</source>
        <translation>願ったより劣る物が手に入る</translation>
    </message>
    <message>
        <source>you get on</source>
        <translation>乗れる</translation>
    </message>
    <message>
        <source>you get something else in its place</source>
        <translation>代わりに別の物が手に入る</translation>
    </message>
    <message>
        <source>you get the item</source>
        <translation>アイテムを手に入れる</translation>
    </message>
    <message>
        <source>you give up after 50 turns</source>
        <translation>50ターンであきらめる</translation>
    </message>
    <message>
        <source>you grow hungry fast</source>
        <translation>すぐ空腹になる</translation>
    </message>
    <message>
        <source>you hallucinate</source>
        <translation>幻覚を見る</translation>
    </message>
    <message>
        <source>you have an uncanny feeling</source>
        <translation>不気味な感じがする</translation>
    </message>
    <message>
        <source>you have no free hand</source>
        <translation>手が空いていません</translation>
    </message>
    <message>
        <source>you have no hands</source>
        <translation>手がありません</translation>
    </message>
    <message>
        <source>you have no hands to use a tool with</source>
        <translation>道具を使うための手がありません</translation>
    </message>
    <message>
        <source>you have no hands to zap with</source>
        <translation>杖を振るための手がありません</translation>
    </message>
    <message>
        <source>you have not been warned off this fountain</source>
        <translation>この泉ではまだ警告されていない</translation>
    </message>
    <message>
        <source>you have not prayed or wished since you were enlightened</source>
        <translation>啓蒙されてから祈りも願いもしていない</translation>
    </message>
    <message>
        <source>you have not prayed since turn %1</source>
        <translation>%1ターン目から祈っていない</translation>
    </message>
    <message>
        <source>you have polymorph control, so you would choose the form</source>
        <translation>変化制御があるため、姿は自分で選べます</translation>
    </message>
    <message>
        <source>you hear hissing</source>
        <translation>シューという声が聞こえる</translation>
    </message>
    <message>
        <source>you hit</source>
        <translation>攻撃が命中する</translation>
    </message>
    <message>
        <source>you hurt your foot</source>
        <translation>足先を痛める</translation>
    </message>
    <message>
        <source>you identify things</source>
        <translation>アイテムを識別する</translation>
    </message>
    <message>
        <source>you keep your footing</source>
        <translation>滑らずに済む</translation>
    </message>
    <message>
        <source>you kill it</source>
        <translation>相手を倒す</translation>
    </message>
    <message>
        <source>you kill it, counting that it heals</source>
        <translation>相手の回復を含めると、倒す</translation>
    </message>
    <message>
        <source>you lack the strength</source>
        <translation>力が足りません</translation>
    </message>
    <message>
        <source>you learn the spell</source>
        <translation>呪文を覚える</translation>
    </message>
    <message>
        <source>you levitate</source>
        <translation>浮遊する</translation>
    </message>
    <message>
        <source>you lie helpless for many turns, mimicking gold</source>
        <translation>金貨に擬態したまま長く行動不能になる</translation>
    </message>
    <message>
        <source>you live, but scrolls, spellbooks or potions burn</source>
        <translation>生き延びるが、巻物、魔法書、薬が燃える</translation>
    </message>
    <message>
        <source>you lose Intelligence</source>
        <translation>知力が下がる</translation>
    </message>
    <message>
        <source>you lose Luck</source>
        <translation>運が下がる</translation>
    </message>
    <message>
        <source>you lose Strength</source>
        <translation>強さが下がる</translation>
    </message>
    <message>
        <source>you lose a level</source>
        <translation>レベルが下がる</translation>
    </message>
    <message>
        <source>you lose a level and a point of Wisdom</source>
        <translation>レベルと賢さが1ずつ下がる</translation>
    </message>
    <message>
        <source>you lose a point of Wisdom</source>
        <translation>賢さが1下がる</translation>
    </message>
    <message>
        <source>you lose all your energy</source>
        <translation>魔力をすべて失う</translation>
    </message>
    <message>
        <source>you lose an experience level</source>
        <translation>経験レベルが下がる</translation>
    </message>
    <message>
        <source>you lose an intrinsic</source>
        <translation>内在能力を失う</translation>
    </message>
    <message>
        <source>you lose energy (at most %1)</source>
        <translation>魔力を失う（最大%1）</translation>
    </message>
    <message>
        <source>you lose hit points</source>
        <translation>体力を失う</translation>
    </message>
    <message>
        <source>you lose hit points (at most %1)</source>
        <translation>体力を失う（最大%1）</translation>
    </message>
    <message>
        <source>you lose intrinsic speed</source>
        <translation>内在能力の速さを失う</translation>
    </message>
    <message>
        <source>you lose some gold</source>
        <translation>金貨をいくらか失う</translation>
    </message>
    <message>
        <source>you lose your form, and then the trap kills you</source>
        <translation>変身が解け、そのまま罠で死ぬ</translation>
    </message>
    <message>
        <source>you lose your form, and then your amulet saves your life</source>
        <translation>変身が解け、その後魔除けで命が助かる</translation>
    </message>
    <message>
        <source>you lose your gold</source>
        <translation>所持金を失う</translation>
    </message>
    <message>
        <source>you lose your permanent invisibility</source>
        <translation>永続的な透明を失う</translation>
    </message>
    <message>
        <source>you lose your speed</source>
        <translation>速さを失う</translation>
    </message>
    <message>
        <source>you lose your undead form and up to 20 hit points</source>
        <translation>アンデッドの姿と最大20の体力を失う</translation>
    </message>
    <message>
        <source>you may change form</source>
        <translation>姿が変わるかもしれません</translation>
    </message>
    <message>
        <source>you may charge an item</source>
        <translation>アイテムを充填できる</translation>
    </message>
    <message>
        <source>you may faint from hunger</source>
        <translation>空腹で気絶するかもしれません</translation>
    </message>
    <message>
        <source>you may fall asleep</source>
        <translation>眠ってしまうかもしれません</translation>
    </message>
    <message>
        <source>you may genocide a species</source>
        <translation>1つの種を虐殺できる</translation>
    </message>
    <message>
        <source>you may place a stinking cloud</source>
        <translation>悪臭雲を発生させられる</translation>
    </message>
    <message>
        <source>you merge with the armor and become a dragon</source>
        <translation>防具と一体化してドラゴンになる</translation>
    </message>
    <message>
        <source>you outlive the bridge, but the water or lava kills you</source>
        <translation>橋からは生き延びるが、水や溶岩で死ぬ</translation>
    </message>
    <message>
        <source>you overeat, and vomit</source>
        <translation>食べ過ぎて吐く</translation>
    </message>
    <message>
        <source>you pass out</source>
        <translation>気絶する</translation>
    </message>
    <message>
        <source>you place a tower of flame away from you</source>
        <translation>離れた場所に火柱を立てる</translation>
    </message>
    <message>
        <source>you polymorph</source>
        <translation>あなたが変化する</translation>
    </message>
    <message>
        <source>you polymorph now and then</source>
        <translation>ときどき変化する</translation>
    </message>
    <message>
        <source>you reflect it</source>
        <translation>反射する</translation>
    </message>
    <message>
        <source>you return to your own form</source>
        <translation>本来の姿に戻る</translation>
    </message>
    <message>
        <source>you ride too poorly to reach the floor</source>
        <translation>騎乗が未熟で床に届きません</translation>
    </message>
    <message>
        <source>you rise through the ceiling</source>
        <translation>天井を抜けて上昇する</translation>
    </message>
    <message>
        <source>you see invisible things for a time</source>
        <translation>しばらく透明なものが見える</translation>
    </message>
    <message>
        <source>you sense monsters</source>
        <translation>モンスターを感知する</translation>
    </message>
    <message>
        <source>you sense monsters for a time</source>
        <translation>しばらくモンスターを感知できる</translation>
    </message>
    <message>
        <source>you set the trap off</source>
        <translation>罠を作動させてしまう</translation>
    </message>
    <message>
        <source>you slip and are hurt</source>
        <translation>滑り落ちて怪我をする</translation>
    </message>
    <message>
        <source>you slip and lose turns</source>
        <translation>滑ってターンを失う</translation>
    </message>
    <message>
        <source>you start at noon on an ordinary day</source>
        <translation>普通の日の正午に始める</translation>
    </message>
    <message>
        <source>you start to hallucinate</source>
        <translation>幻覚が始まる</translation>
    </message>
    <message>
        <source>you start turning into slime</source>
        <translation>スライム化が始まる</translation>
    </message>
    <message>
        <source>you start turning to slime</source>
        <translation>スライム化が始まる</translation>
    </message>
    <message>
        <source>you start turning to stone</source>
        <translation>石化が始まる</translation>
    </message>
    <message>
        <source>you stay above the lava</source>
        <translation>溶岩の上にとどまる</translation>
    </message>
    <message>
        <source>you stay above the water</source>
        <translation>水の上にとどまる</translation>
    </message>
    <message>
        <source>you stay unchanged</source>
        <translation>姿は変わらない</translation>
    </message>
    <message>
        <source>you stop turning to stone</source>
        <translation>石化が止まる</translation>
    </message>
    <message>
        <source>you suffer amnesia</source>
        <translation>記憶を失う</translation>
    </message>
    <message>
        <source>you suffer system shock</source>
        <translation>システムショックを受ける</translation>
    </message>
    <message>
        <source>you take animal shape</source>
        <translation>獣の姿になる</translation>
    </message>
    <message>
        <source>you teleport now and then</source>
        <translation>ときどき瞬間移動する</translation>
    </message>
    <message>
        <source>you teleport out</source>
        <translation>瞬間移動で脱出する</translation>
    </message>
    <message>
        <source>you trigger a trap</source>
        <translation>罠が作動する</translation>
    </message>
    <message>
        <source>you turn into a dragon</source>
        <translation>ドラゴンになる</translation>
    </message>
    <message>
        <source>you turn to stone</source>
        <translation>石になる</translation>
    </message>
    <message>
        <source>you unearth an old corpse</source>
        <translation>古い死体を掘り出す</translation>
    </message>
    <message>
        <source>you vomit</source>
        <translation>嘔吐する</translation>
    </message>
    <message>
        <source>you wear nothing</source>
        <translation>何も着ていない</translation>
    </message>
    <message>
        <source>you wield a corpse</source>
        <translation>死体を装備しています</translation>
    </message>
    <message>
        <source>you wipe out monsters of your choice</source>
        <translation>選んだモンスターを虐殺する</translation>
    </message>
    <message>
        <source>you wound your leg</source>
        <translation>足を負傷する</translation>
    </message>
    <message>
        <source>you wrest a last charge</source>
        <translation>最後の1回を絞り出す</translation>
    </message>
    <message>
        <source>you yourself</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>your %1 is welded to your hand, so the scroll would go to that</source>
        <translation>%1 が手に貼りついているため、巻物はそちらに作用します</translation>
    </message>
    <message>
        <source>your Intelligence and Wisdom are 6</source>
        <translation>知力と賢さが6になる</translation>
    </message>
    <message>
        <source>your Luck is negative</source>
        <translation>運が負である</translation>
    </message>
    <message>
        <source>your alignment changes, and you lose divine protection</source>
        <translation>属性が変わり、神の守りを失う</translation>
    </message>
    <message>
        <source>your alignment record improves</source>
        <translation>属性値が上がる</translation>
    </message>
    <message>
        <source>your alignment record is negative</source>
        <translation>属性値が負である</translation>
    </message>
    <message>
        <source>your amulet is used up to save your life</source>
        <translation>魔除けと引き換えに命が助かる</translation>
    </message>
    <message>
        <source>your amulet is used up, counting that it heals</source>
        <translation>相手の回復を含めると、魔除けを使い切る</translation>
    </message>
    <message>
        <source>your amulet saves you from the water or lava</source>
        <translation>魔除けで水や溶岩から命が助かる</translation>
    </message>
    <message>
        <source>your amulet saves your life</source>
        <translation>魔除けで命が助かる</translation>
    </message>
    <message>
        <source>your armor burns or corrodes</source>
        <translation>防具が燃えるか腐食する</translation>
    </message>
    <message>
        <source>your armor is damaged</source>
        <translation>防具が傷む</translation>
    </message>
    <message>
        <source>your arms are not free</source>
        <translation>腕が自由になりません</translation>
    </message>
    <message>
        <source>your blindness is cured</source>
        <translation>盲目が治る</translation>
    </message>
    <message>
        <source>your bonus changes by %1</source>
        <translation>ボーナスが%1変わる</translation>
    </message>
    <message>
        <source>your boots burn up</source>
        <translation>靴が燃え尽きる</translation>
    </message>
    <message>
        <source>your boots make you fumble now and then, on ice or off</source>
        <translation>氷の上かどうかに関係なく、靴のせいで時々つまずく</translation>
    </message>
    <message>
        <source>your breath</source>
        <translation>あなたのブレス</translation>
    </message>
    <message>
        <source>your clay golem form is destroyed</source>
        <translation>clay golemの姿が壊れる</translation>
    </message>
    <message>
        <source>your cloak or shirt is destroyed</source>
        <translation>クロークかシャツが壊れる</translation>
    </message>
    <message>
        <source>your confusion ends</source>
        <translation>混乱が収まる</translation>
    </message>
    <message>
        <source>your confusion is cured</source>
        <translation>混乱が治る</translation>
    </message>
    <message>
        <source>your crysknife becomes a worm tooth</source>
        <translation>crysknifeがworm toothになる</translation>
    </message>
    <message>
        <source>your cursed %1 keeps you from putting it on</source>
        <translation>呪われた%1が邪魔で身につけられません</translation>
    </message>
    <message>
        <source>your cursed gloves cover your fingers</source>
        <translation>呪われた手袋が指を覆っています</translation>
    </message>
    <message>
        <source>your cursed weapon is welded to your hand</source>
        <translation>呪われた武器が手に貼りついている</translation>
    </message>
    <message>
        <source>your deadly sickness is cured</source>
        <translation>致命的な病気が治る</translation>
    </message>
    <message>
        <source>your deafness is cured</source>
        <translation>難聴が治る</translation>
    </message>
    <message>
        <source>your fingers are slippery, and would drop the marker</source>
        <translation>指がぬるぬるしていて、マーカを落としてしまいます</translation>
    </message>
    <message>
        <source>your footwear changes or loses enchantment</source>
        <translation>靴が変化するか強化値が下がる</translation>
    </message>
    <message>
        <source>your form cannot eat what the %1 is made of</source>
        <translation>今の姿では%1の材質を食べられません</translation>
    </message>
    <message>
        <source>your form cannot fight with two weapons</source>
        <translation>今の姿では二刀流ができません</translation>
    </message>
    <message>
        <source>your form cannot kick</source>
        <translation>今の姿では蹴れません</translation>
    </message>
    <message>
        <source>your form cannot throw</source>
        <translation>今の姿では投げられません</translation>
    </message>
    <message>
        <source>your form cannot untrap</source>
        <translation>今の姿では罠を解除できません</translation>
    </message>
    <message>
        <source>your form cannot wear the %1</source>
        <translation>今の姿では%1を身につけられません</translation>
    </message>
    <message>
        <source>your form cannot wield a pick-axe</source>
        <translation>今の姿ではつるはしを装備できません</translation>
    </message>
    <message>
        <source>your form cannot wield a weapon</source>
        <translation>今の姿では武器を装備できません</translation>
    </message>
    <message>
        <source>your form cannot wield one</source>
        <translation>今の姿では装備できません</translation>
    </message>
    <message>
        <source>your form does not fit a saddle</source>
        <translation>今の姿は鞍に合いません</translation>
    </message>
    <message>
        <source>your form has no hands</source>
        <translation>今の姿には手がありません</translation>
    </message>
    <message>
        <source>your form has no hands to zap with</source>
        <translation>今の姿には杖を振るための手がありません</translation>
    </message>
    <message>
        <source>your form has no way to attack</source>
        <translation>今の姿には攻撃手段がありません</translation>
    </message>
    <message>
        <source>your form never gets a move</source>
        <translation>今の姿では行動の機会が回ってきません</translation>
    </message>
    <message>
        <source>your gear rusts or burns</source>
        <translation>装備が錆びるか燃える</translation>
    </message>
    <message>
        <source>your gloves corrode</source>
        <translation>小手が腐食する</translation>
    </message>
    <message>
        <source>your god gives an artifact</source>
        <translation>神がアーティファクトを授ける</translation>
    </message>
    <message>
        <source>your god is angry</source>
        <translation>神が怒っている</translation>
    </message>
    <message>
        <source>your god is no longer angry</source>
        <translation>神の怒りが解ける</translation>
    </message>
    <message>
        <source>your god is not angry</source>
        <translation>神は怒っていない</translation>
    </message>
    <message>
        <source>your god may be angry; say how angry, as in &apos;god-anger=0&apos;</source>
        <translation>神が怒っているかもしれません。怒りの強さを &apos;god-anger=0&apos; のように指定してください</translation>
    </message>
    <message>
        <source>your god&apos;s anger is %1</source>
        <translation>神の怒りは%1である</translation>
    </message>
    <message>
        <source>your god&apos;s anger is %1 or more</source>
        <translation>神の怒りは%1以上である</translation>
    </message>
    <message>
        <source>your god&apos;s anger is the worst that it may be, %1</source>
        <translation>神の怒りは、ありうる最悪の%1である</translation>
    </message>
    <message>
        <source>your gold vanishes</source>
        <translation>金貨が消える</translation>
    </message>
    <message>
        <source>your hallucination is cured</source>
        <translation>幻覚が治る</translation>
    </message>
    <message>
        <source>your hands are too busy</source>
        <translation>手がふさがっています</translation>
    </message>
    <message>
        <source>your head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>your intrinsics are as they were on turn %1</source>
        <translation>内在能力は%1ターン目のまま</translation>
    </message>
    <message>
        <source>your lance shatters</source>
        <translation>ランスが砕ける</translation>
    </message>
    <message>
        <source>your last prayer</source>
        <translation>最後の祈り</translation>
    </message>
    <message>
        <source>your left arm</source>
        <translation>左腕</translation>
    </message>
    <message>
        <source>your leg is wounded</source>
        <translation>足を怪我する</translation>
    </message>
    <message>
        <source>your legs are healed</source>
        <translation>足が治る</translation>
    </message>
    <message>
        <source>your legs are wounded</source>
        <translation>足を怪我しています</translation>
    </message>
    <message>
        <source>your life hangs on how much of your pack bursts</source>
        <translation>生死が持ち物の破裂の量に左右される</translation>
    </message>
    <message>
        <source>your load is too heavy for a kick</source>
        <translation>荷物が重すぎて蹴れません</translation>
    </message>
    <message>
        <source>your lycanthropy is cured</source>
        <translation>獣化病が治る</translation>
    </message>
    <message>
        <source>your lycanthropy is of this animal&apos;s kind</source>
        <translation>獣化病の種類がこの動物と同じである</translation>
    </message>
    <message>
        <source>your marker does not show its charges; give a guess, as in &apos;charges=50&apos;</source>
        <translation>マーカの使用回数が表示されていません。&apos;charges=50&apos; のように推定値を指定してください</translation>
    </message>
    <message>
        <source>your maximum energy falls</source>
        <translation>最大魔力が下がる</translation>
    </message>
    <message>
        <source>your maximum energy rises</source>
        <translation>最大魔力が上がる</translation>
    </message>
    <message>
        <source>your maximum hit points rise</source>
        <translation>最大体力が上がる</translation>
    </message>
    <message>
        <source>your nausea is cured</source>
        <translation>吐き気が治る</translation>
    </message>
    <message>
        <source>your next hits confuse</source>
        <translation>次からの攻撃で相手が混乱する</translation>
    </message>
    <message>
        <source>your own alignment changes instead</source>
        <translation>代わりに自分の属性が変わる</translation>
    </message>
    <message>
        <source>your own alignment would change, and your artifacts may then blast you to death; &apos;sacrifice&apos; gives the odds of that</source>
        <translation>自分の属性が変わり、アーティファクトの衝撃で死ぬことがあります。その確率は &apos;sacrifice&apos; でわかります</translation>
    </message>
    <message>
        <source>your own god&apos;s</source>
        <translation>自分の神の祭壇</translation>
    </message>
    <message>
        <source>your own race&apos;s blood on a high altar brings lightning and disintegration</source>
        <translation>高位の祭壇に同族の血を捧げると、雷と分解の光線を受けます</translation>
    </message>
    <message>
        <source>your pack is as it was on turn %1</source>
        <translation>持ち物は%1ターン目のまま</translation>
    </message>
    <message>
        <source>your pack is empty</source>
        <translation>持ち物が空である</translation>
    </message>
    <message>
        <source>your pack may be cursed</source>
        <translation>持ち物が呪われるおそれがある</translation>
    </message>
    <message>
        <source>your prayer timeout ends</source>
        <translation>祈りのタイムアウトがなくなる</translation>
    </message>
    <message>
        <source>your prayer timeout is over</source>
        <translation>祈りのタイムアウトは終わっている</translation>
    </message>
    <message>
        <source>your prayer timeout is shortened</source>
        <translation>祈りのタイムアウトが縮む</translation>
    </message>
    <message>
        <source>your present gear</source>
        <translation>今の装備</translation>
    </message>
    <message>
        <source>your right arm</source>
        <translation>右腕</translation>
    </message>
    <message>
        <source>your role</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>your role&apos;s special spell</source>
        <translation>職業の得意呪文</translation>
    </message>
    <message>
        <source>your rusty or corroded body armor is too stiff</source>
        <translation>錆びたり腐食したりした鎧が硬すぎます</translation>
    </message>
    <message>
        <source>your spell of %1</source>
        <translation>%1の呪文</translation>
    </message>
    <message>
        <source>your steed fights too</source>
        <translation>乗騎も戦います</translation>
    </message>
    <message>
        <source>your steed&apos;s tameness is %1, as a new pony&apos;s is</source>
        <translation>乗騎のなつき度は、新しいponyと同じ%1である</translation>
    </message>
    <message>
        <source>your stun or confusion ends within 2 turns</source>
        <translation>眩暈や混乱が2ターン以内に治る</translation>
    </message>
    <message>
        <source>your torso</source>
        <translation>胴体</translation>
    </message>
    <message>
        <source>your weapon and rings are about to slip from your fingers</source>
        <translation>武器と指輪が指から滑り落ちようとしています</translation>
    </message>
    <message>
        <source>your weapon breaks</source>
        <translation>武器が壊れる</translation>
    </message>
    <message>
        <source>your weapon corrodes</source>
        <translation>武器が腐食する</translation>
    </message>
    <message>
        <source>your weapon drains its levels</source>
        <translation>武器が相手のレベルを吸い取ります</translation>
    </message>
    <message>
        <source>your weapon erodes</source>
        <translation>武器が劣化する</translation>
    </message>
    <message>
        <source>your weapon is destroyed</source>
        <translation>武器が破壊される</translation>
    </message>
    <message>
        <source>your weapon is welded to your hand</source>
        <translation>武器が手に貼りついています</translation>
    </message>
    <message>
        <source>your weapon is welded to your hand, and the lamp must be wielded</source>
        <translation>ランプを手に持つ必要がありますが、武器が手に貼りついています</translation>
    </message>
    <message>
        <source>your weapon or gloves lose a point</source>
        <translation>武器か小手の強化値が1下がる</translation>
    </message>
    <message>
        <source>your worst trouble is fixed</source>
        <translation>最悪のトラブルが解決される</translation>
    </message>
    <message>
        <source>your worst trouble, %1, is fixed</source>
        <translation>最悪のトラブル（%1）が解決される</translation>
    </message>
    <message>
        <source>zap the %1 at the monster</source>
        <translation>モンスターに%1を振る</translation>
    </message>
    <message>
        <source>zap the %1 at yourself</source>
        <translation>自分に%1を振る</translation>
    </message>
    <message>
        <source>◆ marks what differs from %1.</source>
        <translation>◆ は%1と異なる箇所を示します。</translation>
    </message>
</context>
</TS>
