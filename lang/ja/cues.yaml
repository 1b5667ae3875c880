# Model-written cues for Japanese modifiers. docs/modifiers.md describes the format.
# Text is compared at plain width, with 、 as a comma.

lists:
  relative: |
    父|母|父親|母親|実父|実母|両親|兄|姉|弟|妹|兄弟|姉妹|同胞|祖父|祖母|祖父母|叔父|叔母|伯父|伯母
    息子|娘|長男|長女|次男|次女|従兄|従弟|従姉|従妹|いとこ|甥|姪|夫|妻|血縁者
  not: ず|ない|なかった|なく|ません
  # Kana that can stand within a list of findings. Any other kana is part of a verb, and ends the clause.
  link: |
    の|や|と|および|及び|ならびに|並びに|または|あるいは|もしくは|など|といった|ような|よう|への|から|らかな|らかに|らかの
    いずれ|ともに|すべて|その|びらん|びまん|うっ|しびれ|めまい|ふらつき|むくみ|かゆみ|けいれん|てんかん|がん|くも|もやもや
    ぶどう|まひ|るいそう|せん妄|うつ|痛み|腫れ|切れ|漏れ|づまり|べき|たる|な|
    [をがは]?(?:疑わせる|疑う|思わせる|示唆する|示す|考える|考えられる)
  # What is denied or doubted is then a change or a remedy, not the condition.
  aspect: 改善|軽快|増悪|悪化|変化|効果|縮小|増大|進行|治療|手術|術|原因|要因|消失|消退|左右差|精査|コントロール
  # Nouns that close a clause as a verb would.
  closed: |
    \([+±十]|陽性|[のそ]他に|以外|術後|治療後|(?:出現|施行|入院|開始|著明|高値|低値|上昇|持続|投与|受診|有|良好),

gaps:
  touching: '[\s:]*'
  result: '(?:(?!陽性)[^ぁ-ん;,()]|や|の|および|及び){0,20}(?:\([^()+]*\))?(?:[はも][^ぁ-ん;,]{1,12}で|が)?\s*'
  list: |
    (?![のにはもが]?(?:<aspect>))
    (?:(?:(?!<closed>)[^ぁ-ん;]|<link>){0,60}?
    (?:(?:は|も|や[^ぁ-ん;,]{1,8}に)(?:[^ぁ-ん;,]|<link>|では?|には?){0,16}?)?
    |には?(?:明らかな|特に|特記すべき)?(?:異常|特記|問題)[^ぁ-ん;,]{0,4})
    (?:は|も|が|を|で|では|については|に関しては)?,?(?:特に|全く|ほぼ|ほとんど|一切|明らかに|共に|ともに|いずれも|まだ|未だ|認め)?は?
  gone: '(?:[や,・と][^ぁ-ん;,]{1,10}){0,3}(?:(?:は|も|が)[^;,をがは]{0,30}|の)?'
  guess: |
    (?![のにはもが]?(?:<aspect>))(?:(?!<closed>)[^ぁ-ん;]|<link>|による|に伴う|,?(?:或いは|又は|若しくは)){0,30}?
    (?:である|であった|を[来合併発生][^,;]{1,5}?|をきたした)?(?:こと|もの|可能性)?(?:は|も|が|を|と|とも|との|の)?
    (?:強く|最も|まず|第一に|完全には|十分に?|積極的に)?
  verdict: '(?:の[^ぁ-ん;,]{1,4})?(?:である|であった|による)?(?:もの)?'
  past: '(?:[^ぁ-ん;]|<link>){0,40}?(?:による|に対する|に対して?|で|にて|を|が|は)?[^ぁ-ん;,]{0,8}の?'
  operated: '(?:\([^()]{0,40}\))?(?:の|に対する)?[^ぁ-ん;,]{0,6}'
  kin: '(?:[と,・や](?:<relative>))*(?:が|に|は|も|には|にも|:|\()[^;]{0,40}'
  bracket: '\s*[(:]\s*'
  clause: '[^;]{0,60}'

rules:
  # False cues do nothing, but hide the shorter cues inside them.
  - cues: |
      のみならず|だけでなく|ばかりでなく|にもかかわらず|にも関わらず|間違いな{い|く}|少な{い|く|かった}|問題な{い|く}|まもなく|間もなく
      矛盾{しない|せず|しなかった}|{グラム|トリプル|偽}陰性|母{指|趾|斑|体|乳|音}|{酵|分|雲}母|{工|丈}夫|現病歴
      {消失|消退|治癒|寛解}{せず|しない|しなかった|はしな|には至ら|を期待|傾向}|{意識|反射|感覚|脈拍|食欲}消失|寛解導入|治癒切除
      {疑問|質疑|被疑薬}|{はじめ|少なから}ず|ないし|{と|に}{ならな|言えな|いえな}い|とは限らない|無{気肺|呼吸|月経|尿|脳|汗|痛|力|症候|菌|顆粒球}

  - marks: negated
    side: after
    gap: list
    cues: |
      {認め|みとめ|認められ|みとめられ|見られ|みられ|伴わ|来さ|きたさ|生じ|呈さ|示さ|有さ|有し|呈し|目立た|訴え}{<not>}
      {認め|認められ|みられ|見られ|伴っ|生じ|来し|きたし|出現し|発症し}て{いない|いなかった|おらず|いません}
      {指摘|検出|確認|同定|描出|観察|触知|聴取}{され|でき|し|しえ|し得}{<not>}|指摘されて{いない|おらず}
      {触知|聴取|出現|合併|発症|自覚|存在|再発|再燃|呈}{せず|しない|しなかった|することなく}|{認める|来す|きたす|伴う}ことなく
      な{し|い|く|かった}|無{し|い|く|かった}|ありません|{は|も|ともに|共に|すべて|全て}陰性|否定{的|され|し|でき}|除外{され|し|でき}
      {明らかで|はっきりし}{<not>}|明らかではな{い|く|かった}|{疑われ|疑わ|考えられ|至ら|起こさ|起こら}{<not>}|考えにく
  - marks: negated
    side: after
    gap: result
    cues: 陰性|(-)|(ー)|(―)|(—)
  - marks: negated
    side: after
    gap: gone
    cues: 消失|消退|消褪|治癒|完治|解除|消え|おさま|治ま
  - marks: negated
    side: before
    gap: touching
    cues: 無

  - marks: possible
    side: after
    gap: guess
    cues: |
      疑|うたが|可能性|示唆|思わせ|鑑別|念頭|推定|推測|推察|考慮|かもしれ|s/o|r/o|?
      {否定|除外}{でき|出来|しきれ|し得|しえ|はでき|され}{<not>}
  - marks: possible
    side: after
    gap: verdict
    cues: と{思われ|考えられ}|{が|も}考えられ|{を|も}考え|(±)|{だろう|であろう|なの}か|らしい|らしき|ではないか
  - marks: possible
    side: before
    gap: touching
    cues: r/o|s/o|susp

  - marks: historical
    side: after
    gap: past
    cues: 既往{歴|}{に|として|には|は|}|{治療|手術|入院|罹患|加療}歴
  - marks: historical
    side: after
    gap: operated
    cues: 術後|{切除|摘出|治療|根治}後
  - marks: historical
    side: before
    gap: clause
    cues: 既往{歴|}{に|として|には|は}|過去に|{幼少|小児}{期|時}に|以前に|年前に

  - marks: hypothetical
    side: after
    gap: guess
    cues: |
      予防|リスク|危険性|恐れ|おそれ|懸念|危惧|{あれ|出れ|出現すれ|生じれ}ば|{出た|出現した|生じた|あった}{ら|場合}|ある場合

  - marks: family
    side: before
    gap: kin
    cues: "{<relative>}"
  - marks: family
    side: after
    gap: bracket
    cues: "{<relative>}"
  - marks: family
    side: before
    gap: clause
    cues: 家族歴{に|として|には|は}|家族{に|内に}
  - marks: family
    side: after
    gap: past
    cues: 家族歴{に|として|には|は|}

  # The relative only noticed it.
  - cancels: family
    side: after
    gap: verdict
    cues: に{気づ|気付}|を{発見|心配}|を主訴
  # Where a clause ends.
  - stops: historical family
    side: before
    cues: が,|今回|本人|患者|患児|現在|受診|来院|あり,|連れられ|付き添|{た|る}ため|ところ

sections:
  headings:
    historical: 既往{歴|症|}|手術歴
    family: 家族歴
    possible: 鑑別{診断|疾患}
    affirmed: |
      主訴|現病歴|病歴|現症|所見|経過|生活歴|社会歴|嗜好{歴|}|内服{薬|歴|}|処方|アレルギー{歴|}|診断{名|}|病名|検査|検査成績
      評価|方針|考察|症例|合併症|併存症|結果|治療
  closers: 今回|現病歴|主訴|入院時|来院時|初診時

edges:
  before:
    possible: "?|r/o|s/o|susp|疑い:|(疑)|(疑い)|疑)"
    historical: 既往{歴|}{:|に}
    family: 家族歴{:|に}|{<relative>}{が|に|:}
  after:
    negated: |
      {は|も|の|}{なし|無し}|{は|も}ない|{は|を|も|}{認めず|認めない|認めなかった}|{は|も|}{みられず|見られず}|{は|}否定{的|}|{は|}陰性|({-|なし|陰性})
    possible: |
      {の|}{疑い|疑|うたがい|可能性}{あり|}|({疑い|疑})|を疑う|が疑われる|{は|を|も|}否定できない|?|s/o|susp
    historical: "{の|}既往{歴|}{あり|}|(既往)"
    hypothetical: "{の|}{恐れ|おそれ}"
    family: "{の|}家族歴{あり|}|({<relative>})"
  except: |
    {グラム|トリプル|偽|rh|rh式|抗体|受容体|anca}陰性|{食欲|意識|反応|排便|排尿|活気|元気|月経}{なし|無し|はない}
