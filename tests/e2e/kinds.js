// A puzzle of each size and rule, from `nonet generate --seed 19`.
export const KINDS = {
  "4×4": "n4x4.a2b342b312b4a.end",
  "6×6": "n6x6.f543c1c6b2c5c512f.end",
  "8×8": "n8x8.12a3c4475a3a215a7a13a8b8c5b3c2b8a26a1a761a5a4822c6a13.end",
  "12×12":
    "n12x12.C1B285a3a49bAa79a4a2b3a93aAaBb7a168a3aA94aB2aAC9d7384a5b4a83aAa6b4a8a7Ca9bBa7CB1d586a5Aa468aCa72Ba4b9aAa6Ca7bCa4a85aAb68a7a52B314.end",
  "16×16":
    "n16x16.aAEaB58G9a62a1a4c79AE61bCaF3229a6aCbFaB8Ab55a1b7F3Dc6aCaECD8aG9a6aA4175b5234cB8E7GA6a67FBA3a2C1a9a4aEbAc6a5FaDaCaB3a5a8aDEaAc2b8aGa5a7AEaD1B3F6aD6EGFB1c3597b1B439aCa6FaE8ADa6a5c98C2bDaA1b2CDaFb7a3aB8F38a1b5AB96CcBaCa68a73D1Fa52a.end",
  Killer:
    "n9x9.zzzc.killer.74ev5-18ev13-91ev7-13efv19-15gv10-24ggv20-32ev7-28ev8-84fev16-37eev18-49gv6-85gev18-68ev4-79gv16-98ev10-87efv9-76gv12-77ev10-16gv12-17gv6-48gv15-64ev13-11ev8-21ev9-31gv14-47gv15-56gev18-42ev8-53ev4-45gv6-35egv7-71gv7-63gv9-82ev17-62gv9-51efv20.end",
  Jigsaw:
    "n9x9.c829a7c6b75f56b8c5c4715a472a3694c3c3b79f12b7c7a918c.jigsaw.111222333111222333111422353664442355664444755666664755899999755888899777888899777.end",
  X: "n9x9.c8a2a6b246c81a5f3a1b2a4b4a2c1a7b9a4b2a3f1a27c984b4a2a5c.rising-diagonal.falling-diagonal.end",
  Windoku:
    "n9x9.362e81b2a4a3b4g93d7b75b2b84b4d95g7b9a7a2b36e251.extra-region.22ee32ee42ee-26ee36ee46ee-62ee72ee82ee-66ee76ee86ee.end",
  "Anti-knight": "n9x9.c2c8d8b7a1268d5a684c59e8e52c318a4d1323a6b1d2c8c.anti-knight.end",
  "Anti-king": "n9x9.4c8b9f38d6a2b539c5876a1g8a7469c521b7a5d72f4b1c6.anti-king.end",
  Sandwich:
    "n9x9.a8a91a26e674e8e19h4572869h34e1e857e71a32a8a.sandwich.11eeeeeeeev0-21eeeeeeeev0-31eeeeeeeev0-41eeeeeeeev0-51eeeeeeeev0-61eeeeeeeev0-71eeeeeeeev14-81eeeeeeeev0-91eeeeeeeev22-11ggggggggv7-12ggggggggv6-13ggggggggv8-14ggggggggv20-15ggggggggv17-16ggggggggv0-17ggggggggv24-18ggggggggv2-19ggggggggv12.end",
  Arrow:
    "n9x9.e7a9e14b27425b8a1b4c1b8c4c6b6c3b4a9b37656b75e7a4e.arrow.8686bcbbv1-2222ceev1-8484bbcv1-1616fhv1-2727hcv1-4444dbv1-6363ddv1-6969fggv1-9595ecv1-8383dgv1-3535gegv1.end",
  Thermo:
    "n9x9.g3c3549d2531h32b9b97854b2b69h5694d4712c4g.thermo.66fabeg-82geb-31bbe-46hcadb-14ee-19fhg-79gg-98aaff-52geb.end",
  Kropki:
    "n9x9.j8b741a34a9i16b3b6a743a1b1b59i3a16a481b7j.white-dot.11e-12e-15g-21g-22g-27e-28e-34e-38e-49g-51g-52e-55e-55g-56e-57e-63e-67e-77e-79g-82e-88g-94e-95e.black-dot.29g-35e-42e-43e-59g-73g-81e-83e-84g.end",
  XV: "n9x9.c54g8b3c8a62a49c691d2b735b4d689c47a52a6c9b6g89c.xv.12ev5-18gv10-21ev10-25ev10-27ev5-35ev5-44ev10-45ev5-54ev10-58ev5-66gv10-72gv5-76ev10-78gv10-82ev10-84ev10-97ev10.end",
};
