# The pictures inside icons, as SVG paths on a 32 by 32 grid. `fill` is solid, with holes where it overlaps itself;
# `line` is stroked. The build sets each one in the frame of every faction that uses it.

# People and creatures
alien: { fill: "M16 4c7 0 11 4 11 10 0 7-7 15-11 15S5 21 5 14C5 8 9 4 16 4zM8 13c0 4 2 6 6 6 0-4-2-6-6-6zM24 13c-4 0-6 2-6 6 4 0 6-2 6-6z" }
bat: { fill: "M16 11l3-4 1 6c4-1 7-3 9-6 2 5 2 10 1 14-3-3-5-2-6 1-3-2-5-1-8 5-3-6-5-7-8-5-1-3-3-4-6-1-1-4-1-9 1-14 2 3 5 5 9 6l1-6z" }
bird: { fill: "M4 29C2 14 6 5 15 5c4 0 6 2 7 5 5 2 8 7 8 14-3-4-7-6-13-6l1 11zM15 9a2 2 0 1 0 .01 0z" }
civilian: { fill: "M16 3a6 6 0 1 0 .01 0zM5 29c0-8 4-12 11-12s11 4 11 12z" }
horned-head: { fill: "M16 7c3 0 5 1 7 3l6-8-1 12 2 4-6 3-4 8h-8l-4-8-6-3 2-4L3 2l6 8c2-2 4-3 7-3zM8 15l2 3h3zM24 15l-5 3h3zM16 16l-2 9h4z" }
rat: { fill: "M31 20l-7-6c1-5-5-5-5-2C12 9 6 13 6 21h4v3h3v-3h7v3h3v-3zM24 16a1 1 0 1 0 .01 0z", line: "M7 18c-7 3-6 10 2 10h8" }
recruit: { fill: "M9 12V8c0-3 3-5 7-5s7 2 7 5v2h5v2zM10 14h12c0 4-3 6-6 6s-6-2-6-6zM4 29c1-6 5-8 8-8l4 4 4-4c3 0 7 2 8 8z" }
spider: { fill: "M16 4a5 5 0 1 0 .01 0zM16 13a4 4 0 1 0 .01 0z", line: "M13 15L7 10 5 4M19 15l6-5 2-6M12 17H6l-3 6M20 17h6l3 6M13 19l-4 4v6M19 19l4 4v6M16 21v5" }
trooper: { fill: "M16 3c7 0 11 5 11 11v9l-7 6h-8l-7-6v-9C5 8 9 3 16 3zM8 13v4l6 2v6h4v-6l6-2v-4z" }
wolf: { fill: "M5 2l8 7h6l8-7 1 12 2 5-8 4-3 7h-6l-3-7-8-4 2-5zM8 14l3 4h3zM24 14l-6 4h3zM14 24l2 3 2-3z" }

# Ranks and callings
banner: { fill: "M9 4h19l-5 7 5 7H9zM15 8a3 3 0 1 0 .01 0z", line: "M6 3v26" }
chevrons: { fill: "M16 3l12 8v5L16 8 4 16v-5zM16 12l12 8v5l-12-8-12 8v-5zM16 21l8 5-8 4-8-4z" }
crossed-swords: { fill: "M3 3l6 1 15 17-3 3L4 9zM29 3l-1 6-7 6-3-4 5-7zM11 18l3 3-3 3-3-3z", line: "M18 26l8-8M23 23l5 5M6 18l8 8M9 23l-5 5" }
eye: { fill: "M1 16C9 4 23 4 31 16 23 28 9 28 1 16zM16 10a6 6 0 1 0 .01 0zM16 13a3 3 0 1 0 .01 0z" }
flame: { fill: "M15 2c1 6 11 10 11 18 0 6-5 10-10 10S6 26 6 20c0-4 2-6 4-9l2 4c3-4 2-9 3-13zM16 17c-2 3-4 5-4 7 0 4 8 4 8 0 0-2-2-4-4-7z" }
medic: { fill: "M12 4h8v8h8v8h-8v8h-8v-8H4v-8h8z" }
mind: { fill: "M9 30v-7C2 17 4 6 14 6c6 0 9 4 9 8l3 5-3 1v5h-5v5zM14 10l-4 7h4l-1 5 6-8h-4l1-4z", line: "M24 4c3 2 5 5 5 8" }
reticle: { fill: "M16 14a2 2 0 1 0 .01 0z", line: "M16 6a10 10 0 1 0 .01 0zM16 2v8M16 22v8M2 16h8M22 16h8" }
star: { fill: "M16 2l4 10 10 1-8 6 3 11-9-6-9 6 3-11-8-6 10-1z" }
third-eye: { fill: "M8 21c5-6 11-6 16 0-5 5-11 5-16 0zM16 19a2 2 0 1 0 .01 0z", line: "M16 3l14 25H2z" }

# Guns
arc: { fill: "M20 2L6 18h8l-3 12 15-17h-8z" }
beam: { fill: "M2 11h9l4 3v4l-4 3H8v6H4v-6H2z", line: "M17 16h13M21 11l3-4M21 21l3 4" }
cannon: { fill: "M3 13L26 4l4 10-12 4c-3-4-10-3-12 3zM12 18a6 6 0 1 0 .01 0zM12 22a2 2 0 1 0 .01 0z" }
carbine: { fill: "M3 12h8V9h9v3h9v4h-8l2 9h-4l-2-7h-3l-1 6H9l1-7-7 3z" }
dish: { fill: "M7 5l19 17C15 29 1 17 7 5zM11 25h6l4 5H7z", line: "M16 13l7-7M24 3a2 2 0 1 0 .01 0z" }
flamer: { fill: "M1 13h17v5h-4v8H9v-8H7l-1 5H2zM19 15c3-1 4-6 11-9l-2 6 3 3-3 3 2 5c-7-1-8-6-11-8z" }
launcher: { fill: "M1 9l4 2h20l2-2h4v10h-4l-2-2h-4v8h-4v-8h-3v6h-4v-6H5l-4 2zM15 6h6v4h-6z" }
long-rifle: { fill: "M1 15l9-2h21v3H22l-2 2h-7l-3 2H8l-7 4z", line: "M29 11v2M14 18v2" }
machine-gun: { fill: "M1 11h6V9h13v2h11v3H20v2h-3v7h-6v-7H9l-1 5H5l1-5-5 2z", line: "M24 14l-3 11M24 14l4 11" }
missile: { fill: "M29 3c0 6-2 9-5 12l-5 5v7l-5-4-5-5-4-5h7l5-5c3-3 6-5 12-5zM22 8a2 2 0 1 0 .01 0z", line: "M9 23l-5 5" }
mortar: { fill: "M20 5l6 4-13 17H6zM3 27h26v3H3z", line: "M19 16l6 11M27 4l1-1" }
needler: { fill: "M2 12c6-4 12-3 16 1v5h-7l-2 8H4l2-8H2z", line: "M21 12l8-4M21 15.5h9M21 19l8 4" }
pistol: { fill: "M5 8h23v7H18l-1 4h-4l-1 8H4l3-12H5zM14 15v2h1l1-2z" }
rifle: { fill: "M1 13h8l1-3h9l1 2h11v3h-5v2h-6l1 7h-4l-1-7h-2l-1 6h-3v-6l-9 4z" }
scattergun: { fill: "M1 15l8-3h16v4h-2v3h-8v-2h-4l-10 6zM29 7a1.5 1.5 0 1 0 .01 0zM30 12.5a1.5 1.5 0 1 0 .01 0zM29 18a1.5 1.5 0 1 0 .01 0z" }
sniper-rifle: { fill: "M1 15h30v2H20l-1 2h-7l-1 4H8v-3l-7 3zM9 8l3 1h6l3-1v5l-3-1h-2v3h-2v-3h-2l-3 1z", line: "M24 17l2 8" }
sunspear: { fill: "M29 3l-4 12-5-3-3-5z", line: "M21 11L4 28M12 4l1 3M28 20l-3-1M9 12l3 1M20 23l-1-3" }
trident: { fill: "M16 1l3 6h-6zM6 3l4 6H4zM26 3l2 6h-6z", line: "M16 6v24M7 8c0 7 3 9 9 9s9-2 9-9" }

# Thrown and close weapons
baton: { line: "M5 27L22 10M9 19l4 4M23 3l-1 3M29 9l-3 1M28 4l-2 2", fill: "M20 8l4 4-9 9-4-4z" }
blade: { fill: "M29 3c0 8-6 15-13 19l-5-5z", line: "M8 16l8 9M11 21l-6 6" }
claws: { fill: "M12 3C5 9 2 17 3 25 5 18 9 11 12 3zM21 3c-8 7-11 17-10 27 3-9 8-17 10-27zM29 7c-7 5-10 13-9 22 3-8 7-14 9-22z" }
club: { fill: "M20 4l4-2 1 3 4 1-1 4 2 3-5 2-3 3-4-1L6 30l-4-4 13-13-1-5 4-1z" }
drop: { fill: "M16 2c4 8 10 12 10 18 0 13-20 13-20 0 0-6 6-10 10-18zM13 18a2 2 0 1 0 .01 0zM19 22a1.5 1.5 0 1 0 .01 0z" }
dynamite: { fill: "M7 12h5v18H7zM13.5 10h5v20h-5zM20 12h5v18h-5z", line: "M16 10c0-7 6-3 9-7M6 21h20" }
fangs: { fill: "M3 9c7-7 19-7 26 0l-4 11-3-9-3 4-3-4-3 4-3-4-3 9zM5 24l4 1 3-6 4 5 4-5 3 6 4-1c-6 8-16 8-22 0z" }
fire-grenade: { fill: "M10 15h12v15H10zM10 20v2h12v-2zM16 1c1 4 6 5 6 9l-2 3h-8c-3-3-2-5 0-8l1 3z" }
glaive: { fill: "M29 2c2 8-2 15-10 16l-4-4c6-3 11-6 14-12z", line: "M18 15L4 29" }
grenade: { fill: "M15 10c11 0 11 20 0 20s-11-20 0-20zM8 17v1.5h14V17zM8 22v1.5h14V22zM12 4h7v5h-7z", line: "M19 5c6 2 8 8 8 14" }
horn: { fill: "M28 2c3 14-3 26-16 28L3 18c13 1 21-5 25-16zM10 20l6 7 1.5-.5-6-7z" }
lash: { line: "M4 28l6-7c9-10-5-12 2-17 8-4 5 17 13 15 4-1 4-6 2-9", fill: "M2 27l6-8 4 3-6 8z" }
maul: { fill: "M17 2l13 13-7 7L10 9z", line: "M17 15L4 28" }
pick: { fill: "M8 4c12-2 22 8 20 20C24 15 17 8 8 4z", line: "M21 11L4 28" }
shears: { line: "M8 21a4 4 0 1 0 .01 0zM24 21a4 4 0 1 0 .01 0zM11 22l5-6 5 6", fill: "M6 2l13 13-3 4C10 14 7 8 6 2zM26 2c-1 5-3 9-6 12l-3-3z" }
sword: { fill: "M16 1l4 5-1 15h-6L12 6zM15.5 7v12h1V7z", line: "M9 22h14M16 22v8" }
syringe: { fill: "M19 7l6 6-11 11-6-1v-5z", line: "M9 23l-6 6M22 10l4-4M23 3l6 6" }
torch: { fill: "M20 9c1-5 6-6 10-7-1 5-2 10-7 10zM9 18l5 5-7 7-5-5z", line: "M11 21l2-7 5-1" }

# Armour
frame: { fill: "M13 2h6v5h-6zM3 8h26v11h-5v-5h-2v6l3 10h-7l-2-8-2 8H7l3-10v-6H8v5H3zM13 11v4h6v-4z" }
great-shield: { fill: "M5 2h22v23l-11 6-11-6zM8 5v18l8 4.5 8-4.5V5zM16 8l5 7-5 8-5-8z" }
plate: { fill: "M1 14C1 7 4 5 9 5v9zM23 5c5 0 8 2 8 9h-8zM10.5 5l5.5 3 5.5-3v11h3l-2 5h-13l-2-5h3zM9 22.5h14v3H9zM10 27h12v3H10z" }
scrap: { fill: "M4 7l12-3 1 12-12 2zM19 5l9 3-1 12-8-1zM6 20l11-2v3l10 1-3 7H9zM8 9a1 1 0 1 0 .01 0zM23 10a1 1 0 1 0 .01 0zM12 23a1 1 0 1 0 .01 0z" }
shell: { fill: "M16 3c8 0 12 5 12 10H4C4 8 8 3 16 3zM4 15h24l-2 6H6zM7 23h18l-9 7z" }
shield: { fill: "M16 2l12 4c0 12-3 19-12 24C7 25 4 18 4 6zM10 10v3h12v-3z" }
shirt: { fill: "M11 4c2 4 8 4 10 0l10 6-3 6-5-2v15H9V14l-5 2-3-6z" }
suit: { fill: "M16 1a4 4 0 1 0 .01 0zM9 10h14l4 10-3 1-3-6v16h-4l-1-10-1 10h-4V15l-3 6-3-1z" }
vest: { fill: "M8 3h4c1 6 7 6 8 0h4c0 6 1 9 3 11v15H5V14c2-2 3-5 3-11zM8 20v6h6v-6zM18 20v6h6v-6z" }
weave: { line: "M16 3l13 13-13 13L3 16zM12 7l13 13M7 12l13 13M20 7L7 20M25 12L12 25" }
winged-plate: { fill: "M11 8l5 2 5-2v12l-5 8-5-8zM9.5 10v10C4 18 1 12 1 4zM22.5 10L31 4c0 8-3 14-8.5 16z" }

# Gear
antenna: { fill: "M16 7a3 3 0 1 0 .01 0z", line: "M16 12l-6 17M16 12l6 17M12 24h8M9 5c-3 3-3 7 0 10M23 5c3 3 3 7 0 10" }
book: { fill: "M2 6c5-2 10-1 13 2v20c-3-3-8-3-13-2zM30 6c-5-2-10-1-13 2v20c3-3 8-3 13-2z" }
cloak: { fill: "M16 2c5 2 7 6 6 11l6 16-7-2-5 3-5-3-7 2 6-16C9 8 11 4 16 2zM16 7l-3 5 3 4 3-4z" }
crystal: { fill: "M15 1v29L7 21V10zM17 1l8 9-8 3zM17 15l8-3v9l-8 9z" }
jet: { fill: "M6 19V8c0-7 8-7 8 0v2h4V8c0-7 8-7 8 0v11h-8v-4h-4v4zM7 21h6l-3 10zM19 21h6l-3 10z" }
mask: { fill: "M16 6l8 9v7l-8 6-8-6v-7zM16 15a4 4 0 1 0 .01 0zM2 17h4.5v9H2zM25.5 17H30v9h-4.5z", line: "M9 14L4 6M23 14l5-8" }
pulse: { line: "M2 17h7l3-11 6 21 3-10h9" }
pylon: { fill: "M16 9l4 17h4v4H8v-4h4z", line: "M3 22C3-3 29-3 29 22" }
radar: { fill: "M16 16l4-12 8 8zM10 18a2 2 0 1 0 .01 0z", line: "M16 3a13 13 0 1 0 .01 0z" }
smoke: { fill: "M8 22C0 22 0 12 7 11 7 3 18 1 21 8c11-1 12 14 3 14z", line: "M7 27h7M19 27h7" }
torc: { fill: "M11 3a3.5 3.5 0 1 0 .01 0zM21 3a3.5 3.5 0 1 0 .01 0z", line: "M10 8C-1 15 6 29 16 29S33 15 22 8" }
web: { line: "M16 2v28M4 9l24 14M28 9L4 23M16 7l8 4.5v9L16 25l-8-4.5v-9z" }
wrench: { fill: "M24 3l-5 5 1 4 4 1 5-5c2 8-4 12-10 10L8 29c-4 2-7-2-5-5l11-11C12 7 17 1 24 3z" }

# Vehicles and ships
apc: { fill: "M1 13h9V9h8v1h8v2h-8v1h7l6 5v3H1zM7 22a3 3 0 1 0 .01 0zM16 22a3 3 0 1 0 .01 0zM25 22a3 3 0 1 0 .01 0z" }
battleship: { fill: "M1 14h4v-3h4V5h4v6h4v3h3v-3h8v2h-4v1h3l5 4-6 6H5l-4-3 2-3zM7 17v2h3v-2zM13 17v2h3v-2zM19 17v2h3v-2z" }
buggy: { fill: "M2 16h22l6 3v2H2zM7 21a4 4 0 1 0 .01 0zM24 21a4 4 0 1 0 .01 0z", line: "M6 16l3-6h9l4 6M12 10V6h10" }
cruiser: { fill: "M1 8l11 4h7l12 4-12 4h-7L1 24l4-8zM13 15v2h8v-2z" }
dropship: { fill: "M11 7h10l3 7h2V9h5v13h-5v-4h-2l-3 7H11l-3-7H6v4H1V9h5v5h2zM13 11l-1 4h8l-1-4z" }
howitzer: { fill: "M27 2l3 3-13 13 1 3H5l2-6h6zM5 23h17c4 0 4 6 0 6H5c-4 0-4-6 0-6z" }
hulk: { fill: "M8 6l11-3 9 6 3 9-7 9-12 2-8-6-3-9zM12 10a3 3 0 1 0 .01 0zM22 15a2.5 2.5 0 1 0 .01 0zM13 21a1.5 1.5 0 1 0 .01 0z" }
lander: { fill: "M16 2c5 4 8 11 8 20H8c0-9 3-16 8-20zM16 10a3 3 0 1 0 .01 0zM13 23.5h6l1 4h-8z", line: "M9 19l-5 10M23 19l5 10" }
ram: { fill: "M2 9h15l14 13H2zM6 12v2h9v-2zM7 23a3 3 0 1 0 .01 0zM18 23a3 3 0 1 0 .01 0z" }
raptor: { fill: "M16 1l3 11 12 9v7l-11-6-4 8-4-8-11 6v-7l12-9z" }
saucer: { fill: "M9 12c1-9 13-9 14 0zM8 13.5h16l7 4.5-7 4H8l-7-4z", line: "M10 25l-2 4M16 25v5M22 25l2 4" }
skimmer: { fill: "M2 7l7 6h4c3-4 7-3 9 1l9 4-5 3H5z", line: "M7 26h6M18 26h6" }
spore: { fill: "M16 7a9 9 0 1 0 .01 0zM13 11a2 2 0 1 0 .01 0zM19 16a2.5 2.5 0 1 0 .01 0z", line: "M16 2v5M16 25v5M2 16h5M25 16h5M6 6l4 4M26 6l-4 4M6 26l4-4M26 26l-4-4" }
tank: { fill: "M8 9h11l2 2h10v2.5H21V16H6zM2 17.5h25l2 3-4 6.5H5l-4-6.5zM7 21a1.5 1.5 0 1 0 .01 0zM15 21a1.5 1.5 0 1 0 .01 0zM23 21a1.5 1.5 0 1 0 .01 0z" }
truck: { fill: "M1 7h18v14H1zM20.5 11H27l4 5v5H20.5zM23 13v3h5l-2-3zM7 22a3.5 3.5 0 1 0 .01 0zM25 22a3.5 3.5 0 1 0 .01 0z" }
walker: { fill: "M8 5h14l3 3h6v3h-6l-3 5H8l-3-5z", line: "M10 15l-6 5v9M14 16l-3 6v7M17 16l3 6v7M21 15l6 5v9" }

# An operative's kit
bandage: { fill: "M3 21L21 3l8 8-18 18zM11 16l5 5 5-5-5-5z" }
battery: { fill: "M12 2h8v4h5v24H7V6h5zM18 9l-7 10h4l-1 8 7-11h-4z" }
blood-bag: { fill: "M10 3h12l3 3v14l-5 4h-8l-5-4V6zM16 7c-2 4-4 6-4 9a4 4 0 0 0 8 0c0-3-2-5-4-9z", line: "M16 24v3c0 3 6 3 9 2" }
crate: { fill: "M3 7h26v5H3zM5 14h22v13H5zM12 17v3h8v-3z" }
drone: { fill: "M11 13h10l2 5-4 5h-6l-4-5zM16 16a2 2 0 1 0 .01 0z", line: "M11 16H6V9M21 16h5V9M2 9h9M21 9h9M12 23l-2 4M20 23l2 4" }
goggles: { fill: "M9 10a7 7 0 1 0 .01 0zM23 10a7 7 0 1 0 .01 0zM9 14a3 3 0 1 0 .01 0zM23 14a3 3 0 1 0 .01 0z", line: "M8 7c5-3 11-3 16 0" }
limb: { fill: "M4 3h8l1 14H6zM9 19a4 4 0 1 0 .01 0zM15 20l9-2 1 5-10 3z", line: "M25 18l3-4M26 20l4-1M26 23l4 2" }
magazine: { fill: "M9 7h12c0 8 1 13 5 19l-11 4C11 23 9 16 9 7zM11 2h7l3 2-3 1h-7z" }
