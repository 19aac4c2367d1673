import { chromium } from "@playwright/test";
import { serve } from "../support/server.js";
import { slider, timeOf, upTo } from "../support/page.js";
import { drag, install } from "./probes.js";
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const people of [4,20]) {
  const site = await serve(process.argv[2]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript(install);
  await page.goto(site.url + `#times=${upTo(people)}`);
  await page.waitForSelector("#count"); await page.waitForTimeout(1200);
  const s = await page.context().newCDPSession(page);
  await s.send("Profiler.enable"); await s.send("Profiler.setSamplingInterval",{interval:200}); await s.send("Profiler.start");
  await drag(slider(page, timeOf("B")));
  const { profile } = await s.send("Profiler.stop");
  const by = new Map(profile.nodes.map(n=>[n.id,n])); for (const n of profile.nodes) for (const c of n.children??[]) by.get(c).p=n;
  const inc={};
  profile.samples.forEach((id,i)=>{const seen=new Set();for(let n=by.get(id);n;n=n.p){let f=n.callFrame.functionName.replace(/::h[0-9a-f]{16}/,"").replace(/bridge_torch::(web::)?/g,"").replace(/\[[0-9a-f]+\]/g,"").slice(0,120); if(!seen.has(f)){seen.add(f);inc[f]=(inc[f]??0)+profile.timeDeltas[i]/240000}}});
  console.log("==",people); console.log(Object.entries(inc).filter(([k])=>!/^(<?(core|alloc|std|wasm_b|js_sys)|yew::(sched|html::comp))|^<yew::(html|functional)/.test(k)).sort((a,b)=>b[1]-a[1]).slice(0,48).map(([k,v])=>v.toFixed(2)+" "+k).join("\n"));
  await page.close(); await site.close();
}
await browser.close();
