technique-full-house = Full House
    .summary = Das letzte leere Feld in Zeile, Spalte oder Block
    .idea = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal. Sind acht Felder gefüllt, bekommt das letzte die fehlende Ziffer.
    .spotting = Wirf nach jeder Ziffer einen Blick auf ihre Zeile, ihre Spalte und ihren Block. Wo fast alles voll ist, zähle von 1 bis 9.

technique-hidden-single = Versteckter Single
    .summary = Eine Ziffer mit nur noch einem Platz
    .idea = Jede Zeile, jede Spalte und jeder Block braucht jede Ziffer. Ist eine Ziffer dort in allen leeren Feldern bis auf eines blockiert, gehört sie in dieses, egal was sonst noch hineinzupassen scheint.
    .spotting = Nimm eine Ziffer, die schon oft vorkommt. Folge ihren Zeilen und Spalten und suche einen Block, in dem sie alle leeren Felder bis auf eines abdecken.

technique-naked-single = Nackter Single
    .summary = Ein Feld mit nur noch einer Ziffer
    .idea = Ein Feld sieht die 20 anderen in seiner Zeile, seiner Spalte und seinem Block. Stehen dort acht verschiedene Ziffern, bleibt ihm nur die neunte.
    .spotting = Probiere Felder, in denen eine gut gefüllte Zeile eine gut gefüllte Spalte kreuzt. Mit Notizen ist es jedes Feld, das nur eine hat.

technique-pointing = Pointing
    .summary = Ein Block beschränkt eine Ziffer auf eine Reihe
    .idea = Liegen alle Plätze einer Ziffer in einem Block in derselben Zeile, bekommt die Zeile ihre Ziffer in diesem Block. In welchem Feld, weißt du nicht, aber im Rest der Zeile kann sie nicht stehen. Für Spalten gilt dasselbe.
    .spotting = Bleiben einer Ziffer in einem Block zwei oder drei Plätze in einer Reihe, behandle die Reihe so, als stünde die Ziffer schon dort.

technique-claiming = Claiming
    .summary = Eine Reihe beschränkt eine Ziffer auf einen Block
    .idea = Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte im selben Block, bekommt der Block seine Ziffer in dieser Reihe. In seinen anderen Feldern kann sie nicht stehen.
    .spotting = Nimm eine Reihe mit wenigen leeren Feldern und frage, wohin jede fehlende Ziffer passt. Suche eine, deren Plätze alle im selben Drittel liegen.

technique-naked-pair = Nacktes Paar
    .summary = Zwei Felder mit denselben zwei Kandidaten
    .idea = Können zwei Felder einer Zeile, einer Spalte oder eines Blocks nur 3 oder 8 sein, ist eines die 3 und das andere die 8. Kein anderes Feld dort kann eine der beiden haben.
    .spotting = Trage Notizen ein und suche Zwillinge: zwei Felder, die einander sehen und dieselben zwei Notizen haben.

technique-hidden-pair = Verstecktes Paar
    .summary = Zwei Ziffern mit denselben zwei Plätzen
    .idea = Passen 3 und 8 in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Felder, füllen sie diese aus. Alle anderen Kandidaten dort fallen weg.
    .spotting = Notiere eine Ziffer immer dann, wenn sie in einem Block nur zwei Plätze hat. Landet eine zweite in denselben Feldern, hast du ein Paar.

technique-naked-triple = Nacktes Tripel
    .summary = Drei Felder mit zusammen drei Kandidaten
    .idea = Haben drei Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur drei Ziffern, brauchen sie alle drei. Kein Feld muss alle haben: Auch 12, 23 und 13 ist ein Tripel.
    .spotting = Achte auf Felder mit zwei oder drei Notizen. Beginne bei einem und nimm weitere hinzu, die keine vierte Ziffer mitbringen.

technique-hidden-triple = Verstecktes Tripel
    .summary = Drei Ziffern mit zusammen drei Plätzen
    .idea = Passen drei Ziffern in einer Zeile, einer Spalte oder einem Block nur in drei Felder, füllen sie diese aus, und nichts anderes passt dorthin. Keine der Ziffern muss in alle drei passen.
    .spotting = Liste in einer Einheit mit vielen leeren Feldern die Ziffern mit zwei oder drei Plätzen auf. Suche drei, deren Plätze sich überschneiden.

technique-x-wing = X-Wing
    .summary = Zwei Reihen beschränken eine Ziffer auf zwei Querreihen
    .idea = Hat eine Ziffer in zwei Zeilen nur je zwei Plätze, und zwar in denselben zwei Spalten, besetzt sie die eine oder die andere Diagonale dieses Rechtecks. So oder so sind beide Spalten versorgt, und ihre anderen Felder verlieren die Ziffer. Zeilen und Spalten können die Rollen tauschen.
    .spotting = Hebe eine Ziffer hervor. Suche die Zeilen, in denen sie zwei Plätze hat, und prüfe, ob zwei davon übereinanderpassen. Dann versuche es mit den Spalten.

technique-skyscraper = Skyscraper
    .summary = Ein X-Wing mit einer verrutschten Ecke
    .idea = Zwei parallele Reihen haben je zwei Plätze für eine Ziffer, und je ein Ende liegt auf gleicher Höhe. Diese beiden Enden können nicht beide die Ziffer sein, also ist es eines der zwei anderen. Ein Feld, das diese beiden sieht, verliert sie.
    .spotting = Suche einen X-Wing, der nicht ganz passt. Die versetzten Enden müssen im selben Band von Blöcken liegen, damit etwas wegfällt.

technique-two-string-kite = Two-String Kite
    .summary = Eine Zeile und eine Spalte, in einem Block verknotet
    .idea = Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, und je ein Ende liegt im selben Block. Der kann sie nur einmal enthalten, also ist eines der fernen Enden die Ziffer. Das Feld, das beide fernen Enden sieht, verliert sie.
    .spotting = Hebe eine Ziffer hervor. Folge von einem Block mit zwei oder mehr Plätzen aus einer Zeile in die eine Richtung und einer Spalte in die andere.

technique-turbot-fish = Turbot Fish
    .summary = Zwei starke Verbindungen, eine davon in einem Block
    .idea = Hat eine Ziffer in einer Zeile, einer Spalte oder einem Block nur zwei Plätze, bilden sie eine starke Verbindung: Ist der eine nicht die Ziffer, ist es der andere. Sehen sich Enden zweier starker Verbindungen, ist eines der beiden anderen Enden die Ziffer.
    .spotting = Suche einen Block mit genau zwei Plätzen für eine Ziffer. Prüfe, ob einer davon in einer Reihe mit dem Ende einer anderen starken Verbindung liegt.

technique-swordfish = Swordfish
    .summary = Drei Reihen beschränken eine Ziffer auf drei Querreihen
    .idea = Liegen die Plätze einer Ziffer in drei Zeilen alle in drei Spalten, liefern diese Zeilen die Ziffer für alle drei Spalten, und deren andere Felder verlieren sie. Eine Zeile darf zwei oder drei Plätze haben. Zeilen und Spalten können die Rollen tauschen.
    .spotting = Hebe eine Ziffer hervor und halte dich an die Zeilen, in denen sie zwei oder drei Plätze hat. Suche drei, die zusammen nur drei Spalten nutzen.

technique-xy-wing = XY-Wing
    .summary = Ein Angelpunkt und zwei Zangen
    .idea = Ein Feld, der Angelpunkt, ist X oder Y. Es sieht ein Feld mit X oder Z und eines mit Y oder Z. Was der Angelpunkt auch ist, eine dieser Zangen ist Z. Ein Feld, das beide Zangen sieht, kann also nicht Z sein.
    .spotting = Achte nur auf Felder mit zwei Notizen. Suche drei mit zusammen drei Ziffern, etwa 12, 13 und 23, von denen eines die beiden anderen sieht.

technique-xyz-wing = XYZ-Wing
    .summary = Ein XY-Wing, dessen Angelpunkt alle drei Ziffern hat
    .idea = Der Angelpunkt ist X, Y oder Z und sieht die Zangen XZ und YZ. Eines der drei Felder ist Z. Ein Feld, das alle drei sieht, kann also nicht Z sein.
    .spotting = Beginne bei einem Feld mit drei Notizen. Du brauchst eine Zange in seinem Block und eine in seiner Zeile oder Spalte. Gestrichen wird im Block, in dieser Reihe.

technique-unique-rectangle-1 = Unique Rectangle 1
    .summary = Eine Ecke muss das Rechteck aufbrechen
    .idea = Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können am Ende nicht alle dieselben zwei Ziffern haben, außer eines ist vorgegeben: Man könnte sie tauschen und hätte eine zweite Lösung. Haben drei Ecken nur diese beiden, muss die vierte etwas anderes sein.
    .spotting = Suche drei Felder mit denselben zwei Notizen, die ein L über genau zwei Blöcke bilden.

technique-bug-plus-one = BUG+1
    .summary = Ein Feld mit einem dritten Kandidaten
    .idea = Hätte jedes leere Feld zwei Kandidaten und jeder davon zwei Plätze in jeder Einheit, gäbe es zu jeder Lösung einen Zwilling aus den jeweils anderen Kandidaten. Das heißt Bivalue Universal Grave. Verhindert nur ein einziger zusätzlicher Kandidat diese Lage, ist er wahr.
    .spotting = Gegen Ende haben alle Felder bis auf eines zwei Notizen. Setze dort die Ziffer, die in Zeile, Spalte und Block dreimal vorkommt.

technique-w-wing = W-Wing
    .summary = Zwillingsfelder mit einer starken Verbindung als Brücke
    .idea = Zwei Felder, die einander nicht sehen, sind beide W oder Z. Wären beide W, bliebe in einer Zeile, einer Spalte oder einem Block kein Platz für W. Also ist eines Z, und ein Feld, das beide sieht, kann nicht Z sein.
    .spotting = Suche Zwillinge mit zwei Notizen in verschiedenen Zeilen, Spalten und Blöcken. Suche für jede ihrer Ziffern eine Einheit, deren zwei Plätze sie sehen.

technique-empty-rectangle = Empty Rectangle
    .summary = Ein Block, der um die Ecke führt
    .idea = Die Plätze einer Ziffer in einem Block liegen alle in einer Zeile und einer Spalte, sie steht also auf dem einen oder dem anderen Arm. Eine Reihe anderswo hat zwei Plätze für sie, einen davon in der Verlängerung eines Arms. Dann steht die Ziffer am fernen Ende dieser Reihe oder auf dem anderen Arm, und das Feld, das beides sieht, verliert sie.
    .spotting = Hebe eine Ziffer hervor. Suche einen Block, in dem ihre Plätze ein L, ein T oder ein Kreuz bilden, und folge jedem Arm bis zu einer Reihe mit zwei Plätzen.

technique-finned-x-wing = Finned X-Wing
    .summary = Ein X-Wing mit einem Platz zu viel
    .idea = Es wäre ein X-Wing, gäbe es nicht im Block einer Ecke ein oder zwei weitere Plätze, die Flossen. Entweder ist eine Flosse die Ziffer, oder der X-Wing gilt. Felder, die die Ziffer in beiden Fällen verlieren, verlieren sie endgültig.
    .spotting = Stört ein weiterer Platz einen X-Wing, prüfe, ob er im Block einer Ecke liegt. Gestrichen wird in diesem Block.

technique-sashimi-x-wing = Sashimi X-Wing
    .summary = Ein Finned X-Wing, dem eine Ecke fehlt
    .idea = Die Ecke neben den Flossen muss die Ziffer gar nicht haben. Entweder ist eine Flosse die Ziffer, oder der Rest des X-Wings gilt. Felder, die sie in beiden Fällen verlieren, verlieren sie endgültig.
    .spotting = Nimm eine Reihe mit zwei Plätzen. Suche eine parallele Reihe, die zu einem davon passt und alle übrigen Plätze im Block der fehlenden Ecke hat.

technique-unique-rectangle-2 = Unique Rectangle 2
    .summary = Dieselbe Zusatzziffer in zwei Ecken
    .idea = Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können am Ende nicht alle dieselben zwei Ziffern haben, sonst hätte das Rätsel zwei Lösungen. Haben zwei benachbarte Ecken genau eine Zusatzziffer, und zwar dieselbe, steht sie in einer von ihnen. Felder, die beide sehen, verlieren sie.
    .spotting = Suche Zwillinge mit zwei Notizen in einer Reihe. Suche ihnen gegenüber zwei Felder mit diesen Notizen und einer weiteren.

technique-unique-rectangle-3 = Unique Rectangle 3
    .summary = Die Zusatzziffern bilden eine Teilmenge
    .idea = Um das Rechteck aufzubrechen, muss eine von zwei Ecken eine ihrer Zusatzziffern nehmen. Behandle die beiden also wie ein einziges Feld mit nur diesen Zusatzziffern. Mit anderen Feldern einer gemeinsamen Einheit kann es ein nacktes Paar oder Tripel bilden.
    .spotting = Haben zwei Ecken verschiedene Zusatzziffern, liste sie auf. Suche in ihrer Reihe und ihrem Block Felder mit nur diesen Ziffern.

technique-unique-rectangle-4 = Unique Rectangle 4
    .summary = Eine Ziffer des Rechtecks sitzt fest
    .idea = Zwei Ecken haben Zusatzziffern, und eine von ihnen muss eine davon nehmen. Hat eine Ziffer des Rechtecks in einer gemeinsamen Einheit keinen anderen Platz, steht sie in der anderen Ecke. Für die zweite Ziffer des Rechtecks ist in keiner der beiden Platz.
    .spotting = Haben zwei Ecken Zusatzziffern, prüfe beide Ziffern des Rechtecks: Passen sie in dieser Reihe oder diesem Block noch woandershin?

technique-unique-rectangle-5 = Unique Rectangle 5
    .summary = Dieselbe Zusatzziffer über die Diagonale
    .idea = Zwei gegenüberliegende Ecken des Rechtecks oder drei Ecken haben dieselbe einzige Zusatzziffer. In einer muss sie stehen, sonst hätte das Rätsel zwei Lösungen. Ein Feld, das sie alle sieht, verliert die Ziffer.
    .spotting = Das ist Typ 2 mit den Zusatzziffern auf einer Diagonale. Gestrichen wird in den beiden Blöcken des Rechtecks.

technique-unique-rectangle-6 = Unique Rectangle 6
    .summary = Ein X-Wing auf dem Rechteck
    .idea = Zwei gegenüberliegende Ecken haben Zusatzziffern, und eine Ziffer des Rechtecks bildet auf seinen vier Ecken einen X-Wing. Nähme sie die Diagonale mit den Zusatzziffern, bräche nichts das Rechteck auf. Also nimmt sie die andere.
    .spotting = Suche Zwillinge mit zwei Notizen, schräg gegenüber in zwei Blöcken. Prüfe, ob eine der Ziffern in beiden Zeilen oder beiden Spalten auf das Rechteck beschränkt ist.

technique-hidden-rectangle = Hidden Rectangle
    .summary = Ein Rechteck unter anderen Kandidaten
    .idea = Eine Ecke hat nur X und Y. In Zeile und Spalte der Gegenecke hat X keinen Platz außerhalb des Rechtecks. Ein Y in der Gegenecke zwänge X in beide Nachbarecken und Y in die erste, und es gäbe zwei Lösungen. Also ist sie nicht Y.
    .spotting = Beginne bei einem Feld mit zwei Notizen, die auch in drei Feldern stehen, mit denen es ein Rechteck über zwei Blöcke bildet. Prüfe die beiden Reihen durch die Gegenecke.

technique-avoidable-rectangle = Avoidable Rectangle
    .summary = Ein Rechteck, das du teils ausgefüllt hast
    .idea = Selbst gesetzte Ziffern lassen sich genauso tauschen wie Kandidaten; fest sind nur die Vorgaben. Du darfst also nie ein Rechteck aus zwei Ziffern über zwei Blöcke vollenden, das keine Vorgabe enthält.
    .spotting = Suche zwei oder drei eigene Ziffern über Kreuz an den Ecken eines solchen Rechtecks. Es hilft, wenn Einträge und Vorgaben verschieden aussehen.

technique-naked-quad = Nacktes Quartett
    .summary = Vier Felder mit zusammen vier Kandidaten
    .idea = Haben vier Felder einer Zeile, einer Spalte oder eines Blocks zusammen nur vier Ziffern, brauchen sie alle vier. Die anderen Felder der Einheit verlieren diese Ziffern.
    .spotting = Dafür braucht es eine Einheit mit vielen leeren Feldern. Lass die mit vielen Notizen beiseite und prüfe, ob vier der übrigen mit vier Ziffern auskommen.

technique-hidden-quad = Verstecktes Quartett
    .summary = Vier Ziffern mit zusammen vier Plätzen
    .idea = Passen vier Ziffern in einer Zeile, einer Spalte oder einem Block nur in vier Felder, füllen sie diese aus, und nichts anderes passt dorthin.
    .spotting = Das lohnt sich nur in einer ganz leeren Einheit. Suche vier Ziffern, die alle in denselben fünf Feldern blockiert sind.

technique-jellyfish = Jellyfish
    .summary = Vier Reihen beschränken eine Ziffer auf vier Querreihen
    .idea = Liegen die Plätze einer Ziffer in vier Zeilen alle in vier Spalten, liefern diese Zeilen die Ziffer für alle vier Spalten, und deren andere Felder verlieren sie. Zeilen und Spalten können die Rollen tauschen.
    .spotting = Nimm eine Ziffer, die bisher höchstens einmal gesetzt ist. Halte dich an die Zeilen, in denen sie höchstens vier Plätze hat.

technique-unique-loop = Unique Loop
    .summary = Ein Unique Rectangle mit sechs oder mehr Feldern
    .idea = Hat eine Menge von Feldern in jeder Zeile, jeder Spalte und jedem Block, die sie berührt, genau zwei Felder, lassen sich darin zwei Ziffern durchgehend tauschen. Ist keines vorgegeben, können sie am Ende also nicht alle diese zwei Ziffern haben. Alle Schlüsse für Rechtecke gelten auch hier.
    .spotting = Haben viele Felder dieselben zwei Notizen, folge ihnen über Zeilen, Spalten und Blöcke und prüfe, ob sich der Kreis schließt.

technique-bug-plus-many = BUG+n
    .summary = Nur wenige Kandidaten von einem BUG entfernt
    .idea = Ohne ein paar zusätzliche Kandidaten hätte jedes Feld zwei, jeder mit zwei Plätzen in jeder Einheit, und das Rätsel könnte nicht genau eine Lösung haben. Also ist einer der zusätzlichen wahr, und was sie alle ausschließen, ist falsch.
    .spotting = Haben nur zwei oder drei Felder mehr als zwei Notizen, suche die Ziffern, die in ihren Einheiten dreimal vorkommen. Ist es dieselbe Ziffer, oder liegen sie in einer Einheit?

technique-wxyz-wing = WXYZ-Wing
    .summary = Vier Felder mit vier Ziffern
    .idea = Ein Feld ist X oder Z. Drei Felder einer Einheit haben zusammen vier Ziffern, und es sieht jedes X darin. Ist es X, verlieren die drei ihr X und brauchen alle übrigen Ziffern, auch Z. Ein Feld, das jedes Z der vier Felder sieht, kann also nicht Z sein.
    .spotting = Suche entlang einer Reihe und in einem Block vier Felder mit zusammen nur vier Ziffern. Nur eine der Ziffern darf Plätze haben, die einander nicht sehen.

technique-finned-swordfish = Finned Swordfish
    .summary = Ein Swordfish mit einem Platz zu viel
    .idea = Es wäre ein Swordfish, gäbe es nicht weitere Plätze, die Flossen, alle in einem Block. Entweder ist eine Flosse die Ziffer, oder der Swordfish gilt. Was er in diesem Block ausschließt, fällt also in beiden Fällen weg.
    .spotting = Hebe eine Ziffer hervor. Suche drei Reihen, die sich überall außer in einem Block an drei Querreihen halten.

technique-sashimi-swordfish = Sashimi Swordfish
    .summary = Ein Finned Swordfish, der sich auf seine Flossen stützt
    .idea = Ohne die Flossen hätte eine der drei Reihen nur noch einen Platz. Das schwächt den Schluss nicht: Entweder ist eine Flosse die Ziffer, oder die drei Reihen versorgen drei Querreihen.
    .spotting = Suche wie beim Finned Swordfish, aber lass zu, dass die Reihe mit den Flossen nur einen Platz im Fisch hat.

technique-finned-jellyfish = Finned Jellyfish
    .summary = Ein Jellyfish mit einem Platz zu viel
    .idea = Es wäre ein Jellyfish, gäbe es nicht weitere Plätze, die Flossen, alle in einem Block. Entweder ist eine Flosse die Ziffer, oder der Jellyfish gilt. Was er in diesem Block ausschließt, fällt also in beiden Fällen weg.
    .spotting = Nimm eine Ziffer, die erst selten gesetzt ist. Suche vier Reihen, die sich überall außer in einem Block an vier Querreihen halten.

technique-sashimi-jellyfish = Sashimi Jellyfish
    .summary = Ein Finned Jellyfish, der sich auf seine Flossen stützt
    .idea = Ohne die Flossen hätte eine der vier Reihen nur noch einen Platz. Trotzdem ist entweder eine Flosse die Ziffer, oder die vier Reihen versorgen vier Querreihen.
    .spotting = Suche wie beim Finned Jellyfish, aber lass zu, dass die Reihe mit den Flossen nur einen Platz im Fisch hat.

technique-remote-pair = Remote Pair
    .summary = Eine Kette aus Zwillingsfeldern
    .idea = In Feldern mit denselben zwei Kandidaten, von denen jedes das nächste sieht, wechseln sich die beiden Ziffern ab. Zwei Felder mit einer ungeraden Zahl von Verbindungen dazwischen sind verschieden. Ein Feld, das beide sieht, kann also keine der zwei Ziffern haben.
    .spotting = Haben vier oder mehr Felder dieselben zwei Notizen, färbe sie abwechselnd, während du von einem zum nächsten gehst.

technique-simple-colouring = Einfaches Färben
    .summary = Zwei Farben für eine Ziffer
    .idea = Hat eine Ziffer in einer Einheit zwei Plätze, ist genau einer wahr. Gib ihnen verschiedene Farben und führe die Farben über jedes solche Paar fort. Eine Farbe ist dann überall wahr. Ein Feld, das beide Farben sieht, verliert die Ziffer, und eine Farbe, die sich selbst sieht, ist falsch.
    .spotting = Wähle eine Ziffer, die in vielen Einheiten zwei Plätze hat. Mit dem Werkzeug „Farbe“ kannst du einzelne Notizen färben.

technique-multi-colouring = Mehrfaches Färben
    .summary = Zwei gefärbte Gruppen, die sich berühren
    .idea = Färbe zwei getrennte Gruppen einer Ziffer, jede mit eigenem Farbpaar. Sieht eine Farbe der einen Gruppe eine Farbe der anderen, können nicht beide wahr sein, also ist eine ihrer Gegenfarben wahr. Ein Feld, das beide Gegenfarben sieht, verliert die Ziffer.
    .spotting = Kommst du mit einfachem Färben nicht weiter, beginne eine zweite Gruppe und suche eine Einheit, die aus jeder ein Feld enthält.

technique-x-chain = X-Kette
    .summary = Eine Kette mit einer Ziffer
    .idea = Eine starke Verbindung sagt: Steht die Ziffer nicht hier, dann dort. Eine schwache sagt: Steht sie hier, dann nicht dort. Wechseln sich beide ab, mit einer starken am Anfang und am Schluss, muss eines der Kettenenden die Ziffer sein. Durchgezogene Pfeile sind starke Verbindungen, gestrichelte schwache.
    .spotting = Markiere die Einheiten, in denen eine Ziffer zwei Plätze hat. Verbinde die, deren Enden einander sehen, und schau, was beide Enden der Kette sehen.

technique-xy-chain = XY-Kette
    .summary = Eine Kette aus Feldern mit zwei Kandidaten
    .idea = Ist das erste Feld nicht Z, hat es seine andere Ziffer. Das nimmt dem nächsten Feld einen Kandidaten, dieses dem nächsten, bis das letzte Feld Z ist. Ein Ende ist also Z, und ein Feld, das beide Enden sieht, kann nicht Z sein.
    .spotting = Wähle ein Feld mit zwei Notizen und nimm eine davon an. Springe durch Felder mit zwei Notizen, bis du bei der Ziffer ankommst, die du übrig gelassen hast.

technique-franken-fish = Franken Fish
    .summary = Ein Fisch, der auch Blöcke nutzt
    .idea = Ein Fisch ist bloßes Abzählen: Einige Einheiten brauchen je einmal die Ziffer, und alle ihre Plätze liegen in ebenso vielen anderen Einheiten. Reihen müssen das nicht sein. Ein Franken Fish hat auf einer oder beiden Seiten einen Block und oft Flossen.
    .spotting = Fehlt einem Fisch eine Reihe, probiere einen Block, dessen Plätze alle in den Querreihen des Fisches liegen.

technique-continuous-loop = Continuous Loop
    .summary = Eine Kette, die in sich selbst zurückläuft
    .idea = Wechseln sich starke und schwache Verbindungen rund um eine Schleife ab, hat sie nur zwei Zustände, in denen wahr und falsch vertauscht sind. Jede schwache Verbindung hat also ein wahres Ende. Andere Kandidaten in ihrem Feld oder andere Plätze in ihrer Einheit sind falsch.
    .spotting = Schließen die beiden Enden einer Kette einander aus, hast du eine Schleife. Geh dann jede schwache Verbindung darin noch einmal durch.

technique-aic = Alternierende Kette
    .summary = Starke und schwache Verbindungen im Wechsel
    .idea = Eine alternierende Kette (AIC) darf innerhalb eines Feldes die Ziffer wechseln. Ihre starken Verbindungen sind Felder mit zwei Kandidaten und Einheiten mit zwei Plätzen. Ist ihr Anfang falsch, ist ihr Ende wahr. Was beiden widerspricht, ist also falsch.
    .spotting = Nimm an, ein Ende einer starken Verbindung sei falsch, und verfolge, was das erzwingt. Frage bei jedem wahren Kandidaten, ob er etwas ausschließt, das auch dein Anfang ausschließt.

technique-grouped-loop = Gruppenschleife
    .summary = Eine Schleife durch Gruppen von Feldern
    .idea = Zwei oder drei Plätze einer Ziffer, wo eine Reihe einen Block kreuzt, können als ein Ende einer Verbindung dienen: Die Ziffer steht auf einem von ihnen. Eine Schleife mit solchen Gruppen wirkt wie jede andere, und jede schwache Verbindung hat ein wahres Ende.
    .spotting = Suche Einheiten, in denen die Plätze einer Ziffer in zwei Grüppchen zerfallen. Jede solche Einheit ist eine starke Verbindung.

technique-grouped-aic = Gruppenkette
    .summary = Eine Kette durch Gruppen von Feldern
    .idea = Zwei oder drei Plätze einer Ziffer, wo eine Reihe einen Block kreuzt, können wie einer wirken: Sind die anderen Plätze der Einheit falsch, steht die Ziffer auf einem von ihnen, und Felder, die sie alle sehen, verlieren sie. Wie immer ist der Anfang oder das Ende der Kette wahr.
    .spotting = Stockt eine Kette, weil eine Einheit noch drei Plätze hat, prüfe, ob zwei davon in derselben Reihe und im selben Block liegen.

technique-sue-de-coq = Sue de Coq
    .summary = Zwei Teilmengen, die sich überlappen
    .idea = Zwei oder drei Felder, in denen eine Reihe einen Block kreuzt, haben mindestens zwei Ziffern zu viel. Felder im Rest der Reihe nehmen einige dieser Ziffern, Felder im Rest des Blocks andere, bis es so viele Felder wie Ziffern sind. Dann wird jede Ziffer gebraucht, jeweils in ihrer Reihe oder ihrem Block.
    .spotting = Suche eine Kreuzung mit vier Ziffern in zwei Feldern oder fünf in drei. Du brauchst ein Feld mit zwei davon in der Reihe und eines mit zwei anderen im Block.

technique-als-xz = ALS-XZ
    .summary = Zwei fast gesperrte Mengen
    .idea = Eine fast gesperrte Menge (ALS) liegt in einer Einheit und hat eine Ziffer mehr als Felder. Fällt eine Ziffer weg, braucht die Menge alle übrigen. Sieht jedes X der einen Menge jedes X einer anderen, bleibt eine von beiden ohne X und enthält daher ihr Z. Ein Feld, das jedes Z in beiden sieht, verliert Z.
    .spotting = Ein Feld mit zwei Notizen ist die kleinste solche Menge. Beginne dort und suche eine größere Menge, die zwei Ziffern mit ihm teilt.

technique-als-xy-wing = ALS-XY-Wing
    .summary = Drei fast gesperrte Mengen
    .idea = Das ist ein XY-Wing aus Mengen. Fehlt der ersten Menge Z, braucht sie X, das dann der mittleren fehlt. Die braucht also Y, das dann der letzten fehlt, und so enthält die letzte Z. Ein Feld, das jedes Z der beiden äußeren Mengen sieht, verliert es.
    .spotting = Suche zwei Mengen mit einer gemeinsamen Ziffer, die beide denselben Kandidaten ausschließen würden, und eine dritte, die mit jeder über eine andere Ziffer verbunden ist.

technique-death-blossom = Death Blossom
    .summary = Ein Feld, in dem jede Ziffer eine Menge sperrt
    .idea = Jeder Kandidat eines Feldes, des Stiels, sieht alle Plätze dieser Ziffer in einer fast gesperrten Menge, seinem Blütenblatt. Was der Stiel auch ist, ein Blatt verliert eine Ziffer und braucht alle übrigen. Ein Kandidat, den dann jedes Blatt ausschließen würde, ist falsch.
    .spotting = Nimm ein Feld mit drei Notizen. Suche zu jeder eine kleine Menge, die sie sperren würde, und dann eine Ziffer, die alle Blätter gemeinsam haben.

technique-als-chain = ALS-Kette
    .summary = Eine Kette durch fast gesperrte Mengen
    .idea = Eine fast gesperrte Menge ist eine starke Verbindung zwischen je zwei ihrer Ziffern: Fehlt ihr die eine, enthält sie die andere. Sie kann also Glied einer alternierenden Kette sein, neben Feldern, Einheiten und Gruppen.
    .spotting = Nimmt eine Kette zwei Feldern mit zusammen drei Ziffern eine davon, werden sie zum nackten Paar. Mach mit einer seiner beiden Ziffern weiter.

technique-cell-forcing-chain = Forcing-Kette (Feld)
    .summary = Alle Kandidaten eines Feldes führen zum selben Schluss
    .idea = Ein Feld muss einen seiner Kandidaten annehmen. Verfolge von jedem aus eine Kette. Schließen alle denselben Kandidaten aus, ist er falsch, was auch immer am Ende im Feld steht.
    .spotting = Wähle ein Feld mit drei Notizen, von denen jede eine Kette anstößt. Färbe, was die erste ausschließt, und versuche, etwas davon auch von den anderen aus zu erreichen.

technique-unit-forcing-chain = Forcing-Kette (Einheit)
    .summary = Alle Plätze einer Ziffer führen zum selben Schluss
    .idea = In einer Zeile, einer Spalte oder einem Block muss eine Ziffer auf einem ihrer Plätze stehen. Verfolge von jedem Platz aus eine Kette. Schließen alle denselben Kandidaten aus, ist er falsch.
    .spotting = Wähle eine Ziffer mit drei Plätzen in einer Einheit, in Feldern mit wenigen Notizen, damit jeder Platz etwas erzwingt.

technique-dynamic-net = Dynamisches Netz
    .summary = Eine Annahme, die in eine Sackgasse führt
    .idea = Nimm an, ein Kandidat sei wahr, und setze die Singles, die daraus folgen. Anders als in einer Kette darf sich jeder auf mehrere frühere stützen. Bleibt ein Feld ohne Ziffer oder eine Ziffer ohne Platz, ist der Kandidat falsch.
    .spotting = Probiere einen Kandidaten, der mehrere Felder zugleich festlegt. Arbeite mit Farben oder Notizen, damit du alles zurücknehmen kannst.

technique-nested-net = Verschachteltes Netz
    .summary = Annahmen innerhalb einer Annahme
    .idea = In den allerschwersten Rätseln führt keine Annahme allein mit Singles in eine Sackgasse. Triff also innerhalb einer Annahme eine weitere und widerlege sie. Jedes innere Ergebnis bringt die äußere Annahme voran, bis auch sie scheitert. Am Ende klappt das immer.
    .spotting = Von Hand findet das kaum jemand. Beginne dort, wo eine Annahme am meisten festlegt, und schreib auf, was du gerade annimmst.

technique-odd-even = Gerade oder ungerade
    .summary = Ein markiertes Feld behält nur ungerade oder nur gerade Ziffern
    .idea = Ein Kreis im Feld bedeutet eine ungerade Ziffer, ein Quadrat eine gerade. Die Hälfte der Kandidaten fällt sofort weg.
    .spotting = Trage die Notizen der markierten Felder zuerst ein. Markierte Felder in einem Block brauchen ihre vier oder fünf Ziffern schnell auf.

technique-last-cell = Letztes Feld einer Bedingung
    .summary = Eine Bedingung mit nur noch einem leeren Feld
    .idea = Sind alle Felder einer Bedingung bis auf eines gefüllt, sagt ihre Regel, was ins letzte passt. Im Käfig ist das die Summe minus die Ziffern, die schon dort stehen.
    .spotting = Sieh dir nach jeder Ziffer alle Käfige, Linien und Punkte an, die sie berühren.

technique-cage-combination = Käfigkombination
    .summary = Nur wenige Kombinationen ergeben die Käfigsumme
    .idea = Im Käfig wiederholt sich keine Ziffer, also hat eine sehr kleine oder sehr große Summe wenige Kombinationen. Drei Felder mit der Summe 23 können nur 6, 8 und 9 sein.
    .spotting = Beginne mit Zweierkäfigen der Summen 3, 4, 16 und 17 und Dreierkäfigen der Summen 6, 7, 23 und 24. Sieh erneut hin, sobald ein Käfig einen Kandidaten verliert.

technique-thermo-bounds = Thermometergrenzen
    .summary = Jedes Feld braucht Luft nach unten und oben
    .idea = Die Ziffern steigen von der Kugel aus an. Das dritte Feld ist also mindestens 3, und ein Feld, auf das noch zwei folgen, höchstens 7.
    .spotting = Beginne mit dem längsten Thermometer. Zähle von der kleinsten möglichen Ziffer der Kugel aufwärts und von der größten der Spitze abwärts.

technique-arrow-bounds = Pfeilgrenzen
    .summary = Die Summe eines Pfeils muss in seinen Kreis passen
    .idea = Der Kreis ist höchstens 9, also sind die Ziffern auf dem Pfeil klein. Und drei verschiedene Ziffern ergeben mindestens 6, also ist der Kreis eines langen Pfeils groß.
    .spotting = Suche lange Pfeile, deren Felder alle einander sehen. Rechne ihre kleinstmögliche Summe aus.

technique-dot-pair = Punktpaar
    .summary = Jede Ziffer an einem Punkt braucht einen Partner
    .idea = Ein weißer Punkt verbindet aufeinanderfolgende Ziffern, ein schwarzer eine Ziffer und ihr Doppeltes. Ein Kandidat ohne Partner jenseits des Punktes ist falsch. 5, 7 und 9 stehen also nie an einem schwarzen Punkt.
    .spotting = Beginne bei schwarzen Punkten und bei Folgen von Punkten in einer Zeile, einer Spalte oder einem Block.

technique-xv-pair = XV-Paar
    .summary = Zwei Ziffern mit der Summe 5 oder 10
    .idea = Ein V verbindet 1 und 4 oder 2 und 3. Ein X verbindet zwei verschiedene Ziffern mit der Summe 10, also nie eine 5.
    .spotting = Beginne bei jedem V. Zwei davon in einer Zeile, einer Spalte oder einem Block brauchen 1 bis 4 auf.

technique-negative-constraint = Negative Bedingung
    .summary = Auch ein fehlender Punkt oder Buchstabe verrät etwas
    .idea = Sind alle Punkte oder Buchstaben angegeben, können zwei Nachbarn ohne Zeichen nicht in dieser Beziehung stehen. Dürfen Nachbarn nicht aufeinanderfolgen, nimmt ein Feld, das nur 4 oder 5 sein kann, seinen Nachbarn beide Ziffern.
    .spotting = Prüfe die Nachbarn jeder Ziffer, die du setzt, und jedes Feldes mit nur zwei oder drei Kandidaten.

technique-whisper-high-low = Hoch und niedrig auf der Flüsterlinie
    .summary = Keine 5, und hohe und niedrige Ziffern im Wechsel
    .idea = Nachbarn auf der Linie unterscheiden sich um mindestens 5. Keine Ziffer ist so weit von 5 entfernt, und jeder Schritt wechselt zwischen den Gruppen 1 bis 4 und 6 bis 9. Eine 4 braucht eine 9 neben sich, eine 6 eine 1.
    .spotting = Färbe jedes zweite Feld der Linie. Eine einzige Ziffer darauf verrät dann, welche Farbe die hohe ist.

technique-renban-run = Renban-Folge
    .summary = Die Linie enthält eine lückenlose Ziffernfolge
    .idea = Eine Linie aus vier Feldern mit einer 2 enthält 1 bis 4 oder 2 bis 5. Ziffern, die in keiner noch möglichen Folge vorkommen, fallen weg.
    .spotting = Achte auf Linien, die schon eine Ziffer haben oder auf die eine mittlere Ziffer gar nicht passt.

technique-palindrome = Palindrom
    .summary = Gegenüberliegende Felder der Linie sind gleich
    .idea = Die Linie liest sich von beiden Enden gleich. Jedes Feld kann also nur Kandidaten haben, die auch sein Gegenstück hat.
    .spotting = Bilde von den Enden nach innen Paare und vergleiche ihre Notizen.

technique-between-bounds = Grenzen der Zwischenlinie
    .summary = Die Ziffern der Linie liegen zwischen denen der Kreise
    .idea = Auf der Linie steht also nie die kleinste oder die größte Ziffer, und die Werte der Kreise müssen weit genug auseinanderliegen für alle Ziffern darauf.
    .spotting = Zähle, wie viele verschiedene Ziffern die Linie braucht, und prüfe, welche Kreispaare so viel Raum lassen.

technique-region-sum = Summenlinie
    .summary = Eine Linie hat in jeder Region dieselbe Summe
    .idea = Ein Stück aus einem Feld ist höchstens 9, ein Stück aus drei Feldern mindestens 6. Jedes Stück ist an das gebunden, was die anderen ergeben können.
    .spotting = Vergleiche das kürzeste Stück der Linie mit dem längsten.

technique-sandwich-sum = Sandwich-Summe
    .summary = Die Summe verrät den Abstand von 1 und 9
    .idea = Bei der Summe 0 stehen sie nebeneinander, bei 35 an den beiden Enden. Jede andere Summe braucht eine gewisse Zahl von Feldern dazwischen, die sich nur auf wenige Arten füllen lassen.
    .spotting = Beginne mit den größten und kleinsten Summen und markiere die Felder, die weder 1 noch 9 sein können.

technique-little-killer-sum = Little-Killer-Summe
    .summary = Die Summe einer Diagonale begrenzt ihre Ziffern
    .idea = Auf der Diagonale dürfen sich Ziffern wiederholen, aber nicht innerhalb eines Blocks. Liegt die Summe nahe am möglichen Minimum oder Maximum, bleiben jedem Feld wenige Kandidaten.
    .spotting = Teile die Diagonale nach Blöcken auf und addiere die kleinsten und die größten Werte, die jeder Teil haben kann.

technique-quadruple = Quadrupel
    .summary = Vier Felder müssen die Ziffern ihres Kreises enthalten
    .idea = Passt eine genannte Ziffer nur in eines der vier Felder, gehört sie dorthin. Gibt es nur so viele Felder wie fehlende Ziffern, enthalten diese Felder nichts anderes.
    .spotting = Sieh dir zuerst Kreise mit drei oder vier Ziffern an.

technique-innie = Innie
    .summary = Das eine Feld, das die Käfige einer Einheit übrig lassen
    .idea = Eine Zeile, eine Spalte oder ein Block hat die Summe 45. Decken die Käfige darin alle Felder bis auf eines ab, ist dieses 45 minus ihre Summen. Zwei Einheiten ergeben 90 und so weiter.
    .spotting = Suche einen Block oder eine Randzeile, aus denen nur wenige Käfige hinausragen.

technique-outie = Outie
    .summary = Das eine Käfigfeld, das aus einer Einheit ragt
    .idea = Decken einige Käfige eine Zeile, eine Spalte oder einen Block und genau ein weiteres Feld ab, ist dieses Feld ihre Gesamtsumme minus 45.
    .spotting = Folge den Blockgrenzen und suche eine, über die ein einziger Käfig mit einem einzigen Feld ragt.

technique-must-hold = Pflichtziffer einer Bedingung
    .summary = Eine Ziffer kommt in jeder Belegung vor
    .idea = Enthält jede Kombination eines Käfigs eine 9, kann ein Feld, das alle Plätze der 9 im Käfig sieht, keine 9 sein.
    .spotting = Liste die Kombinationen eines Käfigs auf und suche eine Ziffer, die in allen vorkommt.

technique-renban-digits = Ziffern jeder Folge
    .summary = Manche Ziffern stecken in jeder möglichen Renban-Folge
    .idea = Eine Linie aus fünf Feldern enthält immer eine 5. Ein Feld, das alle Plätze einer solchen Ziffer auf der Linie sieht, kann sie nicht haben.
    .spotting = Achte auf lange Linien und auf die mittleren Ziffern ihrer Folgen.

technique-crossover = Crossover
    .summary = Ein Feld sieht alle Plätze einer Ziffer in einer Einheit
    .idea = Es kann sie auf verschiedene Weise sehen: einen über die Zeile, einen anderen über eine Diagonale oder einen Springerzug. Wo die Ziffer auch landet, in diesem Feld kann sie nicht stehen.
    .spotting = Suche eine Ziffer mit zwei oder drei Plätzen in einer Einheit und frage, welche Felder sie alle sehen.

technique-cage-split = Käfigteilung
    .summary = Die 45er-Regel liefert die Summe eines Käfigteils
    .idea = Schneidet die Grenze einer Einheit einen Käfig, können die anderen Käfige die Summe auf einer Seite festlegen. Jeder Teil ist dann ein kleinerer Käfig mit weniger Kombinationen.
    .spotting = Suche eine Einheit, über deren Grenze nur ein großer Käfig ragt.

technique-innies = Innies
    .summary = Die wenigen Felder, die die Käfige einer Einheit übrig lassen
    .idea = Rechne für einige Zeilen, Spalten oder Blöcke je 45 und ziehe die Käfige darin ab. Die übrigen Felder haben eine bekannte Summe und wirken wie ein Käfig.
    .spotting = Probiere jeden Block und vom Rand her jedes Band aus Zeilen oder Spalten. Merke dir Summen aus höchstens vier Feldern.

technique-outies = Outies
    .summary = Die wenigen Käfigfelder, die aus einer Einheit ragen
    .idea = Addiere die Käfige, die einige Zeilen, Spalten oder Blöcke abdecken, und ziehe je Einheit 45 ab. Das ist die Summe der Felder, die hinausragen. In ihnen darf sich eine Ziffer wiederholen, sofern sie einander nicht sehen.
    .spotting = Probiere jeden Block und vom Rand her jedes Band aus Zeilen oder Spalten.

technique-hidden-window = Verstecktes Fenster
    .summary = Windoku hat fünf weitere Neunergruppen
    .idea = Drei Zeilen enthalten jede Ziffer dreimal, zweimal davon in ihren beiden Fenstern. Die neun Felder neben den Fenstern enthalten also jede Ziffer einmal. Dasselbe gilt für Spalten und für die neun Felder, die dann noch übrig sind.
    .spotting = Färbe die fünf Gruppen und nutze jede wie einen Block.

technique-law-of-leftovers = Law of Leftovers
    .summary = Was aus einigen Zeilen ragt, gleicht dem, was fehlt
    .idea = Drei Zeilen enthalten dieselben Ziffern wie drei Regionen. Lässt du die gemeinsamen Felder weg, enthalten die übrigen Felder der Zeilen dieselben Ziffern wie die übrigen der Regionen.
    .spotting = Ziehe eine Linie zwischen zwei Zeilen oder Spalten und suche eine, über die nur wenige Felder der Regionen ragen.

technique-each-way = Alle Belegungen
    .summary = Jede Belegung einer Bedingung schließt dasselbe aus
    .idea = Liste Feld für Feld auf, wie sich eine Bedingung füllen lässt. Ein Kandidat, den keine Belegung nutzt, ist falsch, ebenso einer, der in jeder Belegung seine Ziffer sieht.
    .spotting = Wähle eine Bedingung mit wenigen Kandidaten und achte auf Felder, die mehrere ihrer Felder sehen.

technique-innies-and-outies = Innies und Outies
    .summary = Übrige und hinausragende Felder gleichen sich aus
    .idea = Die 45er-Regel kann Felder innen und außen übrig lassen. Ihre beiden Summen unterscheiden sich dann um einen bekannten Wert, und ein großer Unterschied schränkt beide ein.
    .spotting = Suche eine Grenze, an der auf jeder Seite ein oder zwei Felder übrig bleiben.

technique-clue-conflict = Belegungskonflikt
    .summary = Eine Belegung würde nebenan etwas unmöglich machen
    .idea = Ein Käfig kann nicht 1 und 4 sein, wenn dadurch ein Feld in der Nähe ohne Ziffer bliebe oder eine Zeile ohne Platz für ihre 1. Streiche solche Belegungen und sieh, worin die übrigen übereinstimmen.
    .spotting = Suche Felder mit zwei Kandidaten, die einen ganzen Käfig sehen.

technique-clue-pair = Zwei Bedingungen zusammen
    .summary = Zwei Bedingungen vertragen sich nur auf wenige Arten
    .idea = Die Belegungen benachbarter Bedingungen dürfen sich nicht widersprechen. Ein Käfig mit der Summe 5 enthält eine 1 oder eine 2, also kann ein Käfig daneben nicht beide haben.
    .spotting = Nimm zwei Bedingungen in einer Zeile, einer Spalte oder einem Block und probiere ihre Kombinationen gegeneinander.

technique-long-sum = Lange Summe
    .summary = Viele Bedingungen und Einheiten lassen zusammen wenig Spielraum
    .idea = Addiere und subtrahiere die Summen vieler Bedingungen und Einheiten. Müssen die übrigen Felder fast ihr Minimum oder Maximum ergeben, hat jedes wenige Kandidaten.
    .spotting = Suche Bedingungen, die alle sehr hoch oder sehr niedrig sind und einige Einheiten fast ausfüllen.

technique-clue-forcing-chain = Forcing-Kette durch Bedingungen
    .summary = Eine Annahme führt von Bedingung zu Bedingung in eine Sackgasse
    .idea = Nimm an, ein Kandidat sei wahr. Jeder Schritt folgt durch einen Single oder eine Bedingung aus dem vorigen, bis ein Feld keine Ziffer oder eine Ziffer keinen Platz mehr hat. Der Kandidat ist also falsch.
    .spotting = Beginne in einem Feld, das zu zwei Bedingungen gehört und wenige Kandidaten hat.

technique-clue-net = Netz durch Bedingungen
    .summary = Eine Annahme läuft über mehrere Bedingungen in eine Sackgasse
    .idea = Das ist eine Forcing-Kette, deren Schritte sich auf alle früheren stützen dürfen. Die Annahme macht das Rätsel unlösbar, also ist sie falsch.
    .spotting = Das ist das letzte Mittel. Probiere die Kandidaten, die die meisten Bedingungen festlegen, und notiere, was daraus folgt.
