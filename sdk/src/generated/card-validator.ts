// Generated from openapi.yaml and agentcard.schema.json by `npm run generate`. Do not edit.
// @ts-nocheck
import length from 'ajv/dist/runtime/ucs2length.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
"use strict";
const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","title":"AgentCard","type":"object","additionalProperties":false,"required":["id","name","version","description","type","status","capabilities","endpoints","discovery","privacy","metadata"],"properties":{"$schema":{"type":"string","const":"https://agentcard.schema/v1"},"id":{"type":"string","minLength":1,"maxLength":256,"pattern":"^[a-zA-Z0-9][a-zA-Z0-9._:/-]*$"},"name":{"type":"string","minLength":1,"maxLength":128},"version":{"type":"string","pattern":"^\\d+\\.\\d+\\.\\d+(-[a-zA-Z0-9.]+)?$"},"description":{"type":"string","minLength":1,"maxLength":2048},"type":{"type":"string","enum":["agent","orchestrator","service","meta-agent","other","robot","mobile-manipulator","fixed-arm","humanoid","drone","agv","ugv","auv","other-physical"]},"status":{"type":"string","enum":["active","deprecated","maintenance","private"]},"identity":{"type":"object","additionalProperties":false,"properties":{"did":{"type":"string","minLength":1},"owner":{"type":"string","minLength":1},"controller":{"type":"string","minLength":1},"verificationMethods":{"type":"array","items":{"type":"object"}},"credentials":{"type":"array","items":{"type":"object"}}}},"capabilities":{"type":"array","minItems":1,"items":{"type":"object","additionalProperties":false,"required":["id","name","description"],"properties":{"id":{"type":"string","minLength":1,"maxLength":128},"name":{"type":"string","minLength":1,"maxLength":128},"description":{"type":"string","minLength":1,"maxLength":1024},"inputs":{"type":"object"},"outputs":{"type":"object"},"tags":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"skills":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}}},"endpoints":{"type":"array","minItems":1,"items":{"type":"object","additionalProperties":false,"required":["name","url","protocol","auth","privacy"],"properties":{"name":{"type":"string","minLength":1,"maxLength":64},"url":{"type":"string","minLength":1,"maxLength":2048},"protocol":{"type":"string","enum":["a2a","mcp","http","grpc","custom"]},"auth":{"type":"string","enum":["none","apiKey","oauth","zk","mTLS","custom"]},"privacy":{"type":"string","enum":["public","authenticated","confidential"]},"priority":{"type":"integer","minimum":1,"maximum":1000,"default":1}}}},"discovery":{"type":"object","additionalProperties":false,"required":["searchable"],"properties":{"keywords":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"categories":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"namespaces":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"searchable":{"type":"boolean"}}},"economic":{"type":"object","additionalProperties":false,"properties":{"pricingEndpoint":{"type":"string","minLength":1},"pricingModel":{"type":"string","enum":["fixed","dynamic","auction","freemium","custom"]},"currency":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"royaltyPolicy":{"type":"string"},"license":{"type":"string"}}},"trust":{"type":"object","additionalProperties":false,"properties":{"scoreProvider":{"type":"string"},"score":{"type":"number","minimum":0,"maximum":100},"badges":{"type":"array","items":{"type":"string"},"uniqueItems":true},"auditStatus":{"type":"string","enum":["none","pending","passed","failed"]}}},"privacy":{"type":"object","additionalProperties":false,"required":["level"],"properties":{"level":{"type":"string","enum":["public","restricted","confidential"]},"supportedEnvironments":{"type":"array","items":{"type":"string","enum":["agent","secret","zano","xmr","twin","other"]},"uniqueItems":true},"dataHandling":{"type":"string","maxLength":1024}}},"resources":{"type":"object","additionalProperties":false,"properties":{"memory":{"type":"string"},"compute":{"type":"string"},"tools":{"type":"array","items":{"type":"string"},"uniqueItems":true}}},"interfaces":{"type":"object","additionalProperties":false,"properties":{"supportedProtocols":{"type":"array","items":{"type":"string"},"uniqueItems":true},"inputSchema":{"type":"object"},"outputSchema":{"type":"object"},"streaming":{"type":"boolean","default":false}}},"metadata":{"type":"object","additionalProperties":false,"required":["created","updated"],"properties":{"created":{"type":"string","format":"date-time"},"updated":{"type":"string","format":"date-time"},"ttl":{"type":"integer","minimum":0},"tags":{"type":"array","items":{"type":"string"},"uniqueItems":true},"schemaVersion":{"type":"string","const":"v1"},"extensions":{"type":"object"}}},"embodiment":{"type":"object","additionalProperties":false,"properties":{"class":{"type":"string","minLength":1,"maxLength":64},"form":{"type":"string","maxLength":128},"dof":{"type":"integer","minimum":0,"maximum":64},"massKg":{"type":"number","minimum":0},"payloadKg":{"type":"number","minimum":0},"notes":{"type":"string","maxLength":1024}}},"location":{"type":"object","additionalProperties":false,"properties":{"siteId":{"type":"string","minLength":1,"maxLength":128},"zone":{"type":"string","maxLength":128},"geo":{"type":"object","additionalProperties":false,"required":["lat","lon"],"properties":{"lat":{"type":"number","minimum":-90,"maximum":90},"lon":{"type":"number","minimum":-180,"maximum":180},"altM":{"type":"number"}}},"indoor":{"type":"boolean"},"frame":{"type":"string","maxLength":64}}},"safety":{"type":"object","additionalProperties":false,"properties":{"eStop":{"type":"boolean"},"certified":{"type":"array","items":{"type":"string"},"uniqueItems":true},"maxSpeedMps":{"type":"number","minimum":0},"humanProximity":{"type":"string","enum":["none","supervised","collaborative"]},"notes":{"type":"string","maxLength":1024}}},"hardware":{"type":"object","additionalProperties":false,"properties":{"vendor":{"type":"string","maxLength":128},"model":{"type":"string","maxLength":128},"serial":{"type":"string","maxLength":128},"firmware":{"type":"string","maxLength":64},"sensors":{"type":"array","items":{"type":"string"},"uniqueItems":true},"actuators":{"type":"array","items":{"type":"string"},"uniqueItems":true}}},"connectivity":{"type":"object","additionalProperties":false,"properties":{"radios":{"type":"array","items":{"type":"string"},"uniqueItems":true},"bandwidth":{"type":"string","maxLength":64},"latencyClass":{"type":"string","enum":["lan","wan","intermittent"]},"lastSeen":{"type":"string","format":"date-time"}}},"identityLinks":{"type":"object","additionalProperties":false,"properties":{"oem":{"type":"string","maxLength":128},"fleetId":{"type":"string","maxLength":128},"twinId":{"type":"string","maxLength":256},"did":{"type":"string","maxLength":256},"uris":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true}}},"tooling":{"type":"object","additionalProperties":false,"required":["mcpServers"],"properties":{"mcpServers":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["id","name","transport","status"],"properties":{"id":{"type":"string","minLength":1,"maxLength":128},"name":{"type":"string","minLength":1,"maxLength":128},"transport":{"type":"string","enum":["stdio","http","sse","other"]},"status":{"type":"string","enum":["active","disabled","unknown"]},"url":{"type":"string","minLength":1,"maxLength":2048},"auth":{"type":"string","enum":["none","apiKey","oauth","zk","mTLS","custom","secretRef"]},"secretRef":{"type":"string","minLength":1,"maxLength":256},"tools":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1,"maxLength":128},"description":{"type":"string","maxLength":1024},"sideEffect":{"type":"string","enum":["read","write","destructive","unknown"]}}}}}}}}},"toolPolicy":{"type":"object","additionalProperties":false,"properties":{"profile":{"type":"string","enum":["read-only","restricted-write","production-restricted","unrestricted"]},"maxSideEffect":{"type":"string","enum":["read","write","destructive"]},"allowServers":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"denyTools":{"type":"array","items":{"type":"string","minLength":1},"uniqueItems":true},"allowUnknown":{"type":"boolean","default":false}}}},"allOf":[{"if":{"properties":{"type":{"enum":["robot","mobile-manipulator","fixed-arm","humanoid","drone","agv","ugv","auv","other-physical"]}},"required":["type"]},"then":{"required":["embodiment"],"properties":{"embodiment":{"required":["class"]}}}},{"if":{"properties":{"privacy":{"properties":{"level":{"const":"confidential"}},"required":["level"]}},"required":["privacy"]},"then":{"required":["trust"],"properties":{"trust":{"required":["auditStatus"]}}}},{"if":{"required":["location"]},"then":{"properties":{"location":{"anyOf":[{"required":["siteId"]},{"required":["geo"]}]}}}}]};
const emptyObj0 = Object.create(null);
const func1 = Object.prototype.hasOwnProperty;
const func2 = (length.default ?? length);
const pattern4 = new RegExp("^[a-zA-Z0-9][a-zA-Z0-9._:/-]*$", "u");
const pattern5 = new RegExp("^\\d+\\.\\d+\\.\\d+(-[a-zA-Z0-9.]+)?$", "u");
const formats0 = fullFormats["date-time"];

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate20.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.type === undefined) && (missing0 = "type")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.type !== undefined){
let data0 = data.type;
if(!(((((((((data0 === "robot") || (data0 === "mobile-manipulator")) || (data0 === "fixed-arm")) || (data0 === "humanoid")) || (data0 === "drone")) || (data0 === "agv")) || (data0 === "ugv")) || (data0 === "auv")) || (data0 === "other-physical"))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.embodiment === undefined){
const err2 = {instancePath,schemaPath:"#/allOf/0/then/required",keyword:"required",params:{missingProperty: "embodiment"},message:"must have required property '"+"embodiment"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.embodiment !== undefined){
let data1 = data.embodiment;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.class === undefined){
const err3 = {instancePath:instancePath+"/embodiment",schemaPath:"#/allOf/0/then/properties/embodiment/required",keyword:"required",params:{missingProperty: "class"},message:"must have required property '"+"class"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
}
var _valid0 = _errs5 === errors;
valid1 = _valid0;
if(valid1){
var props0 = Object.create(emptyObj0);
props0.embodiment = true;
props0.type = true;
}
}
if(!valid1){
const err4 = {instancePath,schemaPath:"#/allOf/0/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const _errs8 = errors;
let valid4 = true;
const _errs9 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.privacy === undefined) && (missing1 = "privacy")){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
else {
if(data.privacy !== undefined){
let data2 = data.privacy;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
let missing2;
if((data2.level === undefined) && (missing2 = "level")){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
else {
if(data2.level !== undefined){
if("confidential" !== data2.level){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
}
}
}
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.trust === undefined){
const err8 = {instancePath,schemaPath:"#/allOf/1/then/required",keyword:"required",params:{missingProperty: "trust"},message:"must have required property '"+"trust"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.trust !== undefined){
let data4 = data.trust;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.auditStatus === undefined){
const err9 = {instancePath:instancePath+"/trust",schemaPath:"#/allOf/1/then/properties/trust/required",keyword:"required",params:{missingProperty: "auditStatus"},message:"must have required property '"+"auditStatus"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
}
var _valid1 = _errs12 === errors;
valid4 = _valid1;
if(valid4){
var props1 = Object.create(emptyObj0);
props1.trust = true;
props1.privacy = true;
}
}
if(!valid4){
const err10 = {instancePath,schemaPath:"#/allOf/1/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(props0 !== true && props1 !== undefined){
if(props1 === true){
props0 = true;
}
else {
props0 = props0 || Object.create(emptyObj0);
Object.assign(props0, props1);
}
}
const _errs15 = errors;
let valid8 = true;
const _errs16 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.location === undefined) && (missing3 = "location")){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
var _valid2 = _errs16 === errors;
errors = _errs15;
if(vErrors !== null){
if(_errs15){
vErrors.length = _errs15;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs17 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.location !== undefined){
let data5 = data.location;
const _errs19 = errors;
let valid10 = false;
const _errs20 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.siteId === undefined){
const err12 = {instancePath:instancePath+"/location",schemaPath:"#/allOf/2/then/properties/location/anyOf/0/required",keyword:"required",params:{missingProperty: "siteId"},message:"must have required property '"+"siteId"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
var _valid3 = _errs20 === errors;
valid10 = valid10 || _valid3;
const _errs21 = errors;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.geo === undefined){
const err13 = {instancePath:instancePath+"/location",schemaPath:"#/allOf/2/then/properties/location/anyOf/1/required",keyword:"required",params:{missingProperty: "geo"},message:"must have required property '"+"geo"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
var _valid3 = _errs21 === errors;
valid10 = valid10 || _valid3;
if(!valid10){
const err14 = {instancePath:instancePath+"/location",schemaPath:"#/allOf/2/then/properties/location/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
else {
errors = _errs19;
if(vErrors !== null){
if(_errs19){
vErrors.length = _errs19;
}
else {
vErrors = null;
}
}
}
}
}
var _valid2 = _errs17 === errors;
valid8 = _valid2;
if(valid8){
var props2 = Object.create(emptyObj0);
props2.location = true;
}
}
if(!valid8){
const err15 = {instancePath,schemaPath:"#/allOf/2/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(props0 !== true && props2 !== undefined){
if(props2 === true){
props0 = true;
}
else {
props0 = props0 || Object.create(emptyObj0);
Object.assign(props0, props2);
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err16 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data.name === undefined){
const err17 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data.version === undefined){
const err18 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "version"},message:"must have required property '"+"version"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data.description === undefined){
const err19 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data.type === undefined){
const err20 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data.status === undefined){
const err21 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data.capabilities === undefined){
const err22 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capabilities"},message:"must have required property '"+"capabilities"+"'"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data.endpoints === undefined){
const err23 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "endpoints"},message:"must have required property '"+"endpoints"+"'"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data.discovery === undefined){
const err24 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "discovery"},message:"must have required property '"+"discovery"+"'"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data.privacy === undefined){
const err25 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "privacy"},message:"must have required property '"+"privacy"+"'"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data.metadata === undefined){
const err26 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "metadata"},message:"must have required property '"+"metadata"+"'"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err27 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.$schema !== undefined){
let data6 = data.$schema;
if(typeof data6 !== "string"){
const err28 = {instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if("https://agentcard.schema/v1" !== data6){
const err29 = {instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/const",keyword:"const",params:{allowedValue: "https://agentcard.schema/v1"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.id !== undefined){
let data7 = data.id;
if(typeof data7 === "string"){
if(func2(data7) > 256){
const err30 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(func2(data7) < 1){
const err31 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(!pattern4.test(data7)){
const err32 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/pattern",keyword:"pattern",params:{pattern: "^[a-zA-Z0-9][a-zA-Z0-9._:/-]*$"},message:"must match pattern \""+"^[a-zA-Z0-9][a-zA-Z0-9._:/-]*$"+"\""};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/id",schemaPath:"#/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data.name !== undefined){
let data8 = data.name;
if(typeof data8 === "string"){
if(func2(data8) > 128){
const err34 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(func2(data8) < 1){
const err35 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data.version !== undefined){
let data9 = data.version;
if(typeof data9 === "string"){
if(!pattern5.test(data9)){
const err37 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/pattern",keyword:"pattern",params:{pattern: "^\\d+\\.\\d+\\.\\d+(-[a-zA-Z0-9.]+)?$"},message:"must match pattern \""+"^\\d+\\.\\d+\\.\\d+(-[a-zA-Z0-9.]+)?$"+"\""};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/version",schemaPath:"#/properties/version/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.description !== undefined){
let data10 = data.description;
if(typeof data10 === "string"){
if(func2(data10) > 2048){
const err39 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(func2(data10) < 1){
const err40 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
else {
const err41 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.type !== undefined){
let data11 = data.type;
if(typeof data11 !== "string"){
const err42 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(!((((((((((((((data11 === "agent") || (data11 === "orchestrator")) || (data11 === "service")) || (data11 === "meta-agent")) || (data11 === "other")) || (data11 === "robot")) || (data11 === "mobile-manipulator")) || (data11 === "fixed-arm")) || (data11 === "humanoid")) || (data11 === "drone")) || (data11 === "agv")) || (data11 === "ugv")) || (data11 === "auv")) || (data11 === "other-physical"))){
const err43 = {instancePath:instancePath+"/type",schemaPath:"#/properties/type/enum",keyword:"enum",params:{allowedValues: schema31.properties.type.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
if(data.status !== undefined){
let data12 = data.status;
if(typeof data12 !== "string"){
const err44 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(!((((data12 === "active") || (data12 === "deprecated")) || (data12 === "maintenance")) || (data12 === "private"))){
const err45 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.identity !== undefined){
let data13 = data.identity;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
for(const key1 in data13){
if(!(((((key1 === "did") || (key1 === "owner")) || (key1 === "controller")) || (key1 === "verificationMethods")) || (key1 === "credentials"))){
const err46 = {instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data13.did !== undefined){
let data14 = data13.did;
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err47 = {instancePath:instancePath+"/identity/did",schemaPath:"#/properties/identity/properties/did/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
else {
const err48 = {instancePath:instancePath+"/identity/did",schemaPath:"#/properties/identity/properties/did/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data13.owner !== undefined){
let data15 = data13.owner;
if(typeof data15 === "string"){
if(func2(data15) < 1){
const err49 = {instancePath:instancePath+"/identity/owner",schemaPath:"#/properties/identity/properties/owner/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/identity/owner",schemaPath:"#/properties/identity/properties/owner/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data13.controller !== undefined){
let data16 = data13.controller;
if(typeof data16 === "string"){
if(func2(data16) < 1){
const err51 = {instancePath:instancePath+"/identity/controller",schemaPath:"#/properties/identity/properties/controller/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/identity/controller",schemaPath:"#/properties/identity/properties/controller/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data13.verificationMethods !== undefined){
let data17 = data13.verificationMethods;
if(Array.isArray(data17)){
const len0 = data17.length;
for(let i0=0; i0<len0; i0++){
let data18 = data17[i0];
if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){
const err53 = {instancePath:instancePath+"/identity/verificationMethods/" + i0,schemaPath:"#/properties/identity/properties/verificationMethods/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
}
else {
const err54 = {instancePath:instancePath+"/identity/verificationMethods",schemaPath:"#/properties/identity/properties/verificationMethods/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data13.credentials !== undefined){
let data19 = data13.credentials;
if(Array.isArray(data19)){
const len1 = data19.length;
for(let i1=0; i1<len1; i1++){
let data20 = data19[i1];
if(!(data20 && typeof data20 == "object" && !Array.isArray(data20))){
const err55 = {instancePath:instancePath+"/identity/credentials/" + i1,schemaPath:"#/properties/identity/properties/credentials/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/identity/credentials",schemaPath:"#/properties/identity/properties/credentials/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
}
else {
const err57 = {instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data.capabilities !== undefined){
let data21 = data.capabilities;
if(Array.isArray(data21)){
if(data21.length < 1){
const err58 = {instancePath:instancePath+"/capabilities",schemaPath:"#/properties/capabilities/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
const len2 = data21.length;
for(let i2=0; i2<len2; i2++){
let data22 = data21[i2];
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
if(data22.id === undefined){
const err59 = {instancePath:instancePath+"/capabilities/" + i2,schemaPath:"#/properties/capabilities/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data22.name === undefined){
const err60 = {instancePath:instancePath+"/capabilities/" + i2,schemaPath:"#/properties/capabilities/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(data22.description === undefined){
const err61 = {instancePath:instancePath+"/capabilities/" + i2,schemaPath:"#/properties/capabilities/items/required",keyword:"required",params:{missingProperty: "description"},message:"must have required property '"+"description"+"'"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
for(const key2 in data22){
if(!(((((((key2 === "id") || (key2 === "name")) || (key2 === "description")) || (key2 === "inputs")) || (key2 === "outputs")) || (key2 === "tags")) || (key2 === "skills"))){
const err62 = {instancePath:instancePath+"/capabilities/" + i2,schemaPath:"#/properties/capabilities/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data22.id !== undefined){
let data23 = data22.id;
if(typeof data23 === "string"){
if(func2(data23) > 128){
const err63 = {instancePath:instancePath+"/capabilities/" + i2+"/id",schemaPath:"#/properties/capabilities/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(func2(data23) < 1){
const err64 = {instancePath:instancePath+"/capabilities/" + i2+"/id",schemaPath:"#/properties/capabilities/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/capabilities/" + i2+"/id",schemaPath:"#/properties/capabilities/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data22.name !== undefined){
let data24 = data22.name;
if(typeof data24 === "string"){
if(func2(data24) > 128){
const err66 = {instancePath:instancePath+"/capabilities/" + i2+"/name",schemaPath:"#/properties/capabilities/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
if(func2(data24) < 1){
const err67 = {instancePath:instancePath+"/capabilities/" + i2+"/name",schemaPath:"#/properties/capabilities/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/capabilities/" + i2+"/name",schemaPath:"#/properties/capabilities/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data22.description !== undefined){
let data25 = data22.description;
if(typeof data25 === "string"){
if(func2(data25) > 1024){
const err69 = {instancePath:instancePath+"/capabilities/" + i2+"/description",schemaPath:"#/properties/capabilities/items/properties/description/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
if(func2(data25) < 1){
const err70 = {instancePath:instancePath+"/capabilities/" + i2+"/description",schemaPath:"#/properties/capabilities/items/properties/description/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
else {
const err71 = {instancePath:instancePath+"/capabilities/" + i2+"/description",schemaPath:"#/properties/capabilities/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data22.inputs !== undefined){
let data26 = data22.inputs;
if(!(data26 && typeof data26 == "object" && !Array.isArray(data26))){
const err72 = {instancePath:instancePath+"/capabilities/" + i2+"/inputs",schemaPath:"#/properties/capabilities/items/properties/inputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
if(data22.outputs !== undefined){
let data27 = data22.outputs;
if(!(data27 && typeof data27 == "object" && !Array.isArray(data27))){
const err73 = {instancePath:instancePath+"/capabilities/" + i2+"/outputs",schemaPath:"#/properties/capabilities/items/properties/outputs/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
if(data22.tags !== undefined){
let data28 = data22.tags;
if(Array.isArray(data28)){
const len3 = data28.length;
for(let i3=0; i3<len3; i3++){
let data29 = data28[i3];
if(typeof data29 === "string"){
if(func2(data29) < 1){
const err74 = {instancePath:instancePath+"/capabilities/" + i2+"/tags/" + i3,schemaPath:"#/properties/capabilities/items/properties/tags/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
else {
const err75 = {instancePath:instancePath+"/capabilities/" + i2+"/tags/" + i3,schemaPath:"#/properties/capabilities/items/properties/tags/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
let i4 = data28.length;
let j0;
if(i4 > 1){
const indices0 = Object.create(emptyObj0);
for(;i4--;){
let item0 = data28[i4];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err76 = {instancePath:instancePath+"/capabilities/" + i2+"/tags",schemaPath:"#/properties/capabilities/items/properties/tags/uniqueItems",keyword:"uniqueItems",params:{i: i4, j: j0},message:"must NOT have duplicate items (items ## "+j0+" and "+i4+" are identical)"};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
break;
}
indices0[item0] = i4;
}
}
}
else {
const err77 = {instancePath:instancePath+"/capabilities/" + i2+"/tags",schemaPath:"#/properties/capabilities/items/properties/tags/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
if(data22.skills !== undefined){
let data30 = data22.skills;
if(Array.isArray(data30)){
const len4 = data30.length;
for(let i5=0; i5<len4; i5++){
let data31 = data30[i5];
if(typeof data31 === "string"){
if(func2(data31) < 1){
const err78 = {instancePath:instancePath+"/capabilities/" + i2+"/skills/" + i5,schemaPath:"#/properties/capabilities/items/properties/skills/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/capabilities/" + i2+"/skills/" + i5,schemaPath:"#/properties/capabilities/items/properties/skills/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
let i6 = data30.length;
let j1;
if(i6 > 1){
const indices1 = Object.create(emptyObj0);
for(;i6--;){
let item1 = data30[i6];
if(typeof item1 !== "string"){
continue;
}
if(typeof indices1[item1] == "number"){
j1 = indices1[item1];
const err80 = {instancePath:instancePath+"/capabilities/" + i2+"/skills",schemaPath:"#/properties/capabilities/items/properties/skills/uniqueItems",keyword:"uniqueItems",params:{i: i6, j: j1},message:"must NOT have duplicate items (items ## "+j1+" and "+i6+" are identical)"};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
break;
}
indices1[item1] = i6;
}
}
}
else {
const err81 = {instancePath:instancePath+"/capabilities/" + i2+"/skills",schemaPath:"#/properties/capabilities/items/properties/skills/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err81];
}
else {
vErrors.push(err81);
}
errors++;
}
}
}
else {
const err82 = {instancePath:instancePath+"/capabilities/" + i2,schemaPath:"#/properties/capabilities/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err82];
}
else {
vErrors.push(err82);
}
errors++;
}
}
}
else {
const err83 = {instancePath:instancePath+"/capabilities",schemaPath:"#/properties/capabilities/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err83];
}
else {
vErrors.push(err83);
}
errors++;
}
}
if(data.endpoints !== undefined){
let data32 = data.endpoints;
if(Array.isArray(data32)){
if(data32.length < 1){
const err84 = {instancePath:instancePath+"/endpoints",schemaPath:"#/properties/endpoints/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err84];
}
else {
vErrors.push(err84);
}
errors++;
}
const len5 = data32.length;
for(let i7=0; i7<len5; i7++){
let data33 = data32[i7];
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if(data33.name === undefined){
const err85 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err85];
}
else {
vErrors.push(err85);
}
errors++;
}
if(data33.url === undefined){
const err86 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "url"},message:"must have required property '"+"url"+"'"};
if(vErrors === null){
vErrors = [err86];
}
else {
vErrors.push(err86);
}
errors++;
}
if(data33.protocol === undefined){
const err87 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "protocol"},message:"must have required property '"+"protocol"+"'"};
if(vErrors === null){
vErrors = [err87];
}
else {
vErrors.push(err87);
}
errors++;
}
if(data33.auth === undefined){
const err88 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "auth"},message:"must have required property '"+"auth"+"'"};
if(vErrors === null){
vErrors = [err88];
}
else {
vErrors.push(err88);
}
errors++;
}
if(data33.privacy === undefined){
const err89 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/required",keyword:"required",params:{missingProperty: "privacy"},message:"must have required property '"+"privacy"+"'"};
if(vErrors === null){
vErrors = [err89];
}
else {
vErrors.push(err89);
}
errors++;
}
for(const key3 in data33){
if(!((((((key3 === "name") || (key3 === "url")) || (key3 === "protocol")) || (key3 === "auth")) || (key3 === "privacy")) || (key3 === "priority"))){
const err90 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err90];
}
else {
vErrors.push(err90);
}
errors++;
}
}
if(data33.name !== undefined){
let data34 = data33.name;
if(typeof data34 === "string"){
if(func2(data34) > 64){
const err91 = {instancePath:instancePath+"/endpoints/" + i7+"/name",schemaPath:"#/properties/endpoints/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err91];
}
else {
vErrors.push(err91);
}
errors++;
}
if(func2(data34) < 1){
const err92 = {instancePath:instancePath+"/endpoints/" + i7+"/name",schemaPath:"#/properties/endpoints/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err92];
}
else {
vErrors.push(err92);
}
errors++;
}
}
else {
const err93 = {instancePath:instancePath+"/endpoints/" + i7+"/name",schemaPath:"#/properties/endpoints/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err93];
}
else {
vErrors.push(err93);
}
errors++;
}
}
if(data33.url !== undefined){
let data35 = data33.url;
if(typeof data35 === "string"){
if(func2(data35) > 2048){
const err94 = {instancePath:instancePath+"/endpoints/" + i7+"/url",schemaPath:"#/properties/endpoints/items/properties/url/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters"};
if(vErrors === null){
vErrors = [err94];
}
else {
vErrors.push(err94);
}
errors++;
}
if(func2(data35) < 1){
const err95 = {instancePath:instancePath+"/endpoints/" + i7+"/url",schemaPath:"#/properties/endpoints/items/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err95];
}
else {
vErrors.push(err95);
}
errors++;
}
}
else {
const err96 = {instancePath:instancePath+"/endpoints/" + i7+"/url",schemaPath:"#/properties/endpoints/items/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err96];
}
else {
vErrors.push(err96);
}
errors++;
}
}
if(data33.protocol !== undefined){
let data36 = data33.protocol;
if(typeof data36 !== "string"){
const err97 = {instancePath:instancePath+"/endpoints/" + i7+"/protocol",schemaPath:"#/properties/endpoints/items/properties/protocol/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err97];
}
else {
vErrors.push(err97);
}
errors++;
}
if(!(((((data36 === "a2a") || (data36 === "mcp")) || (data36 === "http")) || (data36 === "grpc")) || (data36 === "custom"))){
const err98 = {instancePath:instancePath+"/endpoints/" + i7+"/protocol",schemaPath:"#/properties/endpoints/items/properties/protocol/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.protocol.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err98];
}
else {
vErrors.push(err98);
}
errors++;
}
}
if(data33.auth !== undefined){
let data37 = data33.auth;
if(typeof data37 !== "string"){
const err99 = {instancePath:instancePath+"/endpoints/" + i7+"/auth",schemaPath:"#/properties/endpoints/items/properties/auth/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err99];
}
else {
vErrors.push(err99);
}
errors++;
}
if(!((((((data37 === "none") || (data37 === "apiKey")) || (data37 === "oauth")) || (data37 === "zk")) || (data37 === "mTLS")) || (data37 === "custom"))){
const err100 = {instancePath:instancePath+"/endpoints/" + i7+"/auth",schemaPath:"#/properties/endpoints/items/properties/auth/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.auth.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err100];
}
else {
vErrors.push(err100);
}
errors++;
}
}
if(data33.privacy !== undefined){
let data38 = data33.privacy;
if(typeof data38 !== "string"){
const err101 = {instancePath:instancePath+"/endpoints/" + i7+"/privacy",schemaPath:"#/properties/endpoints/items/properties/privacy/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err101];
}
else {
vErrors.push(err101);
}
errors++;
}
if(!(((data38 === "public") || (data38 === "authenticated")) || (data38 === "confidential"))){
const err102 = {instancePath:instancePath+"/endpoints/" + i7+"/privacy",schemaPath:"#/properties/endpoints/items/properties/privacy/enum",keyword:"enum",params:{allowedValues: schema31.properties.endpoints.items.properties.privacy.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err102];
}
else {
vErrors.push(err102);
}
errors++;
}
}
if(data33.priority !== undefined){
let data39 = data33.priority;
if(!(((typeof data39 == "number") && (!(data39 % 1) && !isNaN(data39))) && (isFinite(data39)))){
const err103 = {instancePath:instancePath+"/endpoints/" + i7+"/priority",schemaPath:"#/properties/endpoints/items/properties/priority/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err103];
}
else {
vErrors.push(err103);
}
errors++;
}
if((typeof data39 == "number") && (isFinite(data39))){
if(data39 > 1000 || isNaN(data39)){
const err104 = {instancePath:instancePath+"/endpoints/" + i7+"/priority",schemaPath:"#/properties/endpoints/items/properties/priority/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000},message:"must be <= 1000"};
if(vErrors === null){
vErrors = [err104];
}
else {
vErrors.push(err104);
}
errors++;
}
if(data39 < 1 || isNaN(data39)){
const err105 = {instancePath:instancePath+"/endpoints/" + i7+"/priority",schemaPath:"#/properties/endpoints/items/properties/priority/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
if(vErrors === null){
vErrors = [err105];
}
else {
vErrors.push(err105);
}
errors++;
}
}
}
}
else {
const err106 = {instancePath:instancePath+"/endpoints/" + i7,schemaPath:"#/properties/endpoints/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err106];
}
else {
vErrors.push(err106);
}
errors++;
}
}
}
else {
const err107 = {instancePath:instancePath+"/endpoints",schemaPath:"#/properties/endpoints/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err107];
}
else {
vErrors.push(err107);
}
errors++;
}
}
if(data.discovery !== undefined){
let data40 = data.discovery;
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
if(data40.searchable === undefined){
const err108 = {instancePath:instancePath+"/discovery",schemaPath:"#/properties/discovery/required",keyword:"required",params:{missingProperty: "searchable"},message:"must have required property '"+"searchable"+"'"};
if(vErrors === null){
vErrors = [err108];
}
else {
vErrors.push(err108);
}
errors++;
}
for(const key4 in data40){
if(!((((key4 === "keywords") || (key4 === "categories")) || (key4 === "namespaces")) || (key4 === "searchable"))){
const err109 = {instancePath:instancePath+"/discovery",schemaPath:"#/properties/discovery/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err109];
}
else {
vErrors.push(err109);
}
errors++;
}
}
if(data40.keywords !== undefined){
let data41 = data40.keywords;
if(Array.isArray(data41)){
const len6 = data41.length;
for(let i8=0; i8<len6; i8++){
let data42 = data41[i8];
if(typeof data42 === "string"){
if(func2(data42) < 1){
const err110 = {instancePath:instancePath+"/discovery/keywords/" + i8,schemaPath:"#/properties/discovery/properties/keywords/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err110];
}
else {
vErrors.push(err110);
}
errors++;
}
}
else {
const err111 = {instancePath:instancePath+"/discovery/keywords/" + i8,schemaPath:"#/properties/discovery/properties/keywords/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err111];
}
else {
vErrors.push(err111);
}
errors++;
}
}
let i9 = data41.length;
let j2;
if(i9 > 1){
const indices2 = Object.create(emptyObj0);
for(;i9--;){
let item2 = data41[i9];
if(typeof item2 !== "string"){
continue;
}
if(typeof indices2[item2] == "number"){
j2 = indices2[item2];
const err112 = {instancePath:instancePath+"/discovery/keywords",schemaPath:"#/properties/discovery/properties/keywords/uniqueItems",keyword:"uniqueItems",params:{i: i9, j: j2},message:"must NOT have duplicate items (items ## "+j2+" and "+i9+" are identical)"};
if(vErrors === null){
vErrors = [err112];
}
else {
vErrors.push(err112);
}
errors++;
break;
}
indices2[item2] = i9;
}
}
}
else {
const err113 = {instancePath:instancePath+"/discovery/keywords",schemaPath:"#/properties/discovery/properties/keywords/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err113];
}
else {
vErrors.push(err113);
}
errors++;
}
}
if(data40.categories !== undefined){
let data43 = data40.categories;
if(Array.isArray(data43)){
const len7 = data43.length;
for(let i10=0; i10<len7; i10++){
let data44 = data43[i10];
if(typeof data44 === "string"){
if(func2(data44) < 1){
const err114 = {instancePath:instancePath+"/discovery/categories/" + i10,schemaPath:"#/properties/discovery/properties/categories/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err114];
}
else {
vErrors.push(err114);
}
errors++;
}
}
else {
const err115 = {instancePath:instancePath+"/discovery/categories/" + i10,schemaPath:"#/properties/discovery/properties/categories/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err115];
}
else {
vErrors.push(err115);
}
errors++;
}
}
let i11 = data43.length;
let j3;
if(i11 > 1){
const indices3 = Object.create(emptyObj0);
for(;i11--;){
let item3 = data43[i11];
if(typeof item3 !== "string"){
continue;
}
if(typeof indices3[item3] == "number"){
j3 = indices3[item3];
const err116 = {instancePath:instancePath+"/discovery/categories",schemaPath:"#/properties/discovery/properties/categories/uniqueItems",keyword:"uniqueItems",params:{i: i11, j: j3},message:"must NOT have duplicate items (items ## "+j3+" and "+i11+" are identical)"};
if(vErrors === null){
vErrors = [err116];
}
else {
vErrors.push(err116);
}
errors++;
break;
}
indices3[item3] = i11;
}
}
}
else {
const err117 = {instancePath:instancePath+"/discovery/categories",schemaPath:"#/properties/discovery/properties/categories/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err117];
}
else {
vErrors.push(err117);
}
errors++;
}
}
if(data40.namespaces !== undefined){
let data45 = data40.namespaces;
if(Array.isArray(data45)){
const len8 = data45.length;
for(let i12=0; i12<len8; i12++){
let data46 = data45[i12];
if(typeof data46 === "string"){
if(func2(data46) < 1){
const err118 = {instancePath:instancePath+"/discovery/namespaces/" + i12,schemaPath:"#/properties/discovery/properties/namespaces/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err118];
}
else {
vErrors.push(err118);
}
errors++;
}
}
else {
const err119 = {instancePath:instancePath+"/discovery/namespaces/" + i12,schemaPath:"#/properties/discovery/properties/namespaces/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err119];
}
else {
vErrors.push(err119);
}
errors++;
}
}
let i13 = data45.length;
let j4;
if(i13 > 1){
const indices4 = Object.create(emptyObj0);
for(;i13--;){
let item4 = data45[i13];
if(typeof item4 !== "string"){
continue;
}
if(typeof indices4[item4] == "number"){
j4 = indices4[item4];
const err120 = {instancePath:instancePath+"/discovery/namespaces",schemaPath:"#/properties/discovery/properties/namespaces/uniqueItems",keyword:"uniqueItems",params:{i: i13, j: j4},message:"must NOT have duplicate items (items ## "+j4+" and "+i13+" are identical)"};
if(vErrors === null){
vErrors = [err120];
}
else {
vErrors.push(err120);
}
errors++;
break;
}
indices4[item4] = i13;
}
}
}
else {
const err121 = {instancePath:instancePath+"/discovery/namespaces",schemaPath:"#/properties/discovery/properties/namespaces/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err121];
}
else {
vErrors.push(err121);
}
errors++;
}
}
if(data40.searchable !== undefined){
if(typeof data40.searchable !== "boolean"){
const err122 = {instancePath:instancePath+"/discovery/searchable",schemaPath:"#/properties/discovery/properties/searchable/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err122];
}
else {
vErrors.push(err122);
}
errors++;
}
}
}
else {
const err123 = {instancePath:instancePath+"/discovery",schemaPath:"#/properties/discovery/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err123];
}
else {
vErrors.push(err123);
}
errors++;
}
}
if(data.economic !== undefined){
let data48 = data.economic;
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
for(const key5 in data48){
if(!(((((key5 === "pricingEndpoint") || (key5 === "pricingModel")) || (key5 === "currency")) || (key5 === "royaltyPolicy")) || (key5 === "license"))){
const err124 = {instancePath:instancePath+"/economic",schemaPath:"#/properties/economic/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err124];
}
else {
vErrors.push(err124);
}
errors++;
}
}
if(data48.pricingEndpoint !== undefined){
let data49 = data48.pricingEndpoint;
if(typeof data49 === "string"){
if(func2(data49) < 1){
const err125 = {instancePath:instancePath+"/economic/pricingEndpoint",schemaPath:"#/properties/economic/properties/pricingEndpoint/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err125];
}
else {
vErrors.push(err125);
}
errors++;
}
}
else {
const err126 = {instancePath:instancePath+"/economic/pricingEndpoint",schemaPath:"#/properties/economic/properties/pricingEndpoint/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err126];
}
else {
vErrors.push(err126);
}
errors++;
}
}
if(data48.pricingModel !== undefined){
let data50 = data48.pricingModel;
if(typeof data50 !== "string"){
const err127 = {instancePath:instancePath+"/economic/pricingModel",schemaPath:"#/properties/economic/properties/pricingModel/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err127];
}
else {
vErrors.push(err127);
}
errors++;
}
if(!(((((data50 === "fixed") || (data50 === "dynamic")) || (data50 === "auction")) || (data50 === "freemium")) || (data50 === "custom"))){
const err128 = {instancePath:instancePath+"/economic/pricingModel",schemaPath:"#/properties/economic/properties/pricingModel/enum",keyword:"enum",params:{allowedValues: schema31.properties.economic.properties.pricingModel.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err128];
}
else {
vErrors.push(err128);
}
errors++;
}
}
if(data48.currency !== undefined){
let data51 = data48.currency;
if(Array.isArray(data51)){
const len9 = data51.length;
for(let i14=0; i14<len9; i14++){
let data52 = data51[i14];
if(typeof data52 === "string"){
if(func2(data52) < 1){
const err129 = {instancePath:instancePath+"/economic/currency/" + i14,schemaPath:"#/properties/economic/properties/currency/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err129];
}
else {
vErrors.push(err129);
}
errors++;
}
}
else {
const err130 = {instancePath:instancePath+"/economic/currency/" + i14,schemaPath:"#/properties/economic/properties/currency/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err130];
}
else {
vErrors.push(err130);
}
errors++;
}
}
let i15 = data51.length;
let j5;
if(i15 > 1){
const indices5 = Object.create(emptyObj0);
for(;i15--;){
let item5 = data51[i15];
if(typeof item5 !== "string"){
continue;
}
if(typeof indices5[item5] == "number"){
j5 = indices5[item5];
const err131 = {instancePath:instancePath+"/economic/currency",schemaPath:"#/properties/economic/properties/currency/uniqueItems",keyword:"uniqueItems",params:{i: i15, j: j5},message:"must NOT have duplicate items (items ## "+j5+" and "+i15+" are identical)"};
if(vErrors === null){
vErrors = [err131];
}
else {
vErrors.push(err131);
}
errors++;
break;
}
indices5[item5] = i15;
}
}
}
else {
const err132 = {instancePath:instancePath+"/economic/currency",schemaPath:"#/properties/economic/properties/currency/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err132];
}
else {
vErrors.push(err132);
}
errors++;
}
}
if(data48.royaltyPolicy !== undefined){
if(typeof data48.royaltyPolicy !== "string"){
const err133 = {instancePath:instancePath+"/economic/royaltyPolicy",schemaPath:"#/properties/economic/properties/royaltyPolicy/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err133];
}
else {
vErrors.push(err133);
}
errors++;
}
}
if(data48.license !== undefined){
if(typeof data48.license !== "string"){
const err134 = {instancePath:instancePath+"/economic/license",schemaPath:"#/properties/economic/properties/license/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err134];
}
else {
vErrors.push(err134);
}
errors++;
}
}
}
else {
const err135 = {instancePath:instancePath+"/economic",schemaPath:"#/properties/economic/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err135];
}
else {
vErrors.push(err135);
}
errors++;
}
}
if(data.trust !== undefined){
let data55 = data.trust;
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
for(const key6 in data55){
if(!((((key6 === "scoreProvider") || (key6 === "score")) || (key6 === "badges")) || (key6 === "auditStatus"))){
const err136 = {instancePath:instancePath+"/trust",schemaPath:"#/properties/trust/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err136];
}
else {
vErrors.push(err136);
}
errors++;
}
}
if(data55.scoreProvider !== undefined){
if(typeof data55.scoreProvider !== "string"){
const err137 = {instancePath:instancePath+"/trust/scoreProvider",schemaPath:"#/properties/trust/properties/scoreProvider/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err137];
}
else {
vErrors.push(err137);
}
errors++;
}
}
if(data55.score !== undefined){
let data57 = data55.score;
if((typeof data57 == "number") && (isFinite(data57))){
if(data57 > 100 || isNaN(data57)){
const err138 = {instancePath:instancePath+"/trust/score",schemaPath:"#/properties/trust/properties/score/maximum",keyword:"maximum",params:{comparison: "<=", limit: 100},message:"must be <= 100"};
if(vErrors === null){
vErrors = [err138];
}
else {
vErrors.push(err138);
}
errors++;
}
if(data57 < 0 || isNaN(data57)){
const err139 = {instancePath:instancePath+"/trust/score",schemaPath:"#/properties/trust/properties/score/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err139];
}
else {
vErrors.push(err139);
}
errors++;
}
}
else {
const err140 = {instancePath:instancePath+"/trust/score",schemaPath:"#/properties/trust/properties/score/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err140];
}
else {
vErrors.push(err140);
}
errors++;
}
}
if(data55.badges !== undefined){
let data58 = data55.badges;
if(Array.isArray(data58)){
const len10 = data58.length;
for(let i16=0; i16<len10; i16++){
if(typeof data58[i16] !== "string"){
const err141 = {instancePath:instancePath+"/trust/badges/" + i16,schemaPath:"#/properties/trust/properties/badges/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err141];
}
else {
vErrors.push(err141);
}
errors++;
}
}
let i17 = data58.length;
let j6;
if(i17 > 1){
const indices6 = Object.create(emptyObj0);
for(;i17--;){
let item6 = data58[i17];
if(typeof item6 !== "string"){
continue;
}
if(typeof indices6[item6] == "number"){
j6 = indices6[item6];
const err142 = {instancePath:instancePath+"/trust/badges",schemaPath:"#/properties/trust/properties/badges/uniqueItems",keyword:"uniqueItems",params:{i: i17, j: j6},message:"must NOT have duplicate items (items ## "+j6+" and "+i17+" are identical)"};
if(vErrors === null){
vErrors = [err142];
}
else {
vErrors.push(err142);
}
errors++;
break;
}
indices6[item6] = i17;
}
}
}
else {
const err143 = {instancePath:instancePath+"/trust/badges",schemaPath:"#/properties/trust/properties/badges/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err143];
}
else {
vErrors.push(err143);
}
errors++;
}
}
if(data55.auditStatus !== undefined){
let data60 = data55.auditStatus;
if(typeof data60 !== "string"){
const err144 = {instancePath:instancePath+"/trust/auditStatus",schemaPath:"#/properties/trust/properties/auditStatus/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err144];
}
else {
vErrors.push(err144);
}
errors++;
}
if(!((((data60 === "none") || (data60 === "pending")) || (data60 === "passed")) || (data60 === "failed"))){
const err145 = {instancePath:instancePath+"/trust/auditStatus",schemaPath:"#/properties/trust/properties/auditStatus/enum",keyword:"enum",params:{allowedValues: schema31.properties.trust.properties.auditStatus.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err145];
}
else {
vErrors.push(err145);
}
errors++;
}
}
}
else {
const err146 = {instancePath:instancePath+"/trust",schemaPath:"#/properties/trust/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err146];
}
else {
vErrors.push(err146);
}
errors++;
}
}
if(data.privacy !== undefined){
let data61 = data.privacy;
if(data61 && typeof data61 == "object" && !Array.isArray(data61)){
if(data61.level === undefined){
const err147 = {instancePath:instancePath+"/privacy",schemaPath:"#/properties/privacy/required",keyword:"required",params:{missingProperty: "level"},message:"must have required property '"+"level"+"'"};
if(vErrors === null){
vErrors = [err147];
}
else {
vErrors.push(err147);
}
errors++;
}
for(const key7 in data61){
if(!(((key7 === "level") || (key7 === "supportedEnvironments")) || (key7 === "dataHandling"))){
const err148 = {instancePath:instancePath+"/privacy",schemaPath:"#/properties/privacy/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err148];
}
else {
vErrors.push(err148);
}
errors++;
}
}
if(data61.level !== undefined){
let data62 = data61.level;
if(typeof data62 !== "string"){
const err149 = {instancePath:instancePath+"/privacy/level",schemaPath:"#/properties/privacy/properties/level/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err149];
}
else {
vErrors.push(err149);
}
errors++;
}
if(!(((data62 === "public") || (data62 === "restricted")) || (data62 === "confidential"))){
const err150 = {instancePath:instancePath+"/privacy/level",schemaPath:"#/properties/privacy/properties/level/enum",keyword:"enum",params:{allowedValues: schema31.properties.privacy.properties.level.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err150];
}
else {
vErrors.push(err150);
}
errors++;
}
}
if(data61.supportedEnvironments !== undefined){
let data63 = data61.supportedEnvironments;
if(Array.isArray(data63)){
const len11 = data63.length;
for(let i18=0; i18<len11; i18++){
let data64 = data63[i18];
if(typeof data64 !== "string"){
const err151 = {instancePath:instancePath+"/privacy/supportedEnvironments/" + i18,schemaPath:"#/properties/privacy/properties/supportedEnvironments/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err151];
}
else {
vErrors.push(err151);
}
errors++;
}
if(!((((((data64 === "agent") || (data64 === "secret")) || (data64 === "zano")) || (data64 === "xmr")) || (data64 === "twin")) || (data64 === "other"))){
const err152 = {instancePath:instancePath+"/privacy/supportedEnvironments/" + i18,schemaPath:"#/properties/privacy/properties/supportedEnvironments/items/enum",keyword:"enum",params:{allowedValues: schema31.properties.privacy.properties.supportedEnvironments.items.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err152];
}
else {
vErrors.push(err152);
}
errors++;
}
}
let i19 = data63.length;
let j7;
if(i19 > 1){
const indices7 = Object.create(emptyObj0);
for(;i19--;){
let item7 = data63[i19];
if(typeof item7 !== "string"){
continue;
}
if(typeof indices7[item7] == "number"){
j7 = indices7[item7];
const err153 = {instancePath:instancePath+"/privacy/supportedEnvironments",schemaPath:"#/properties/privacy/properties/supportedEnvironments/uniqueItems",keyword:"uniqueItems",params:{i: i19, j: j7},message:"must NOT have duplicate items (items ## "+j7+" and "+i19+" are identical)"};
if(vErrors === null){
vErrors = [err153];
}
else {
vErrors.push(err153);
}
errors++;
break;
}
indices7[item7] = i19;
}
}
}
else {
const err154 = {instancePath:instancePath+"/privacy/supportedEnvironments",schemaPath:"#/properties/privacy/properties/supportedEnvironments/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err154];
}
else {
vErrors.push(err154);
}
errors++;
}
}
if(data61.dataHandling !== undefined){
let data65 = data61.dataHandling;
if(typeof data65 === "string"){
if(func2(data65) > 1024){
const err155 = {instancePath:instancePath+"/privacy/dataHandling",schemaPath:"#/properties/privacy/properties/dataHandling/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err155];
}
else {
vErrors.push(err155);
}
errors++;
}
}
else {
const err156 = {instancePath:instancePath+"/privacy/dataHandling",schemaPath:"#/properties/privacy/properties/dataHandling/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err156];
}
else {
vErrors.push(err156);
}
errors++;
}
}
}
else {
const err157 = {instancePath:instancePath+"/privacy",schemaPath:"#/properties/privacy/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err157];
}
else {
vErrors.push(err157);
}
errors++;
}
}
if(data.resources !== undefined){
let data66 = data.resources;
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
for(const key8 in data66){
if(!(((key8 === "memory") || (key8 === "compute")) || (key8 === "tools"))){
const err158 = {instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key8},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err158];
}
else {
vErrors.push(err158);
}
errors++;
}
}
if(data66.memory !== undefined){
if(typeof data66.memory !== "string"){
const err159 = {instancePath:instancePath+"/resources/memory",schemaPath:"#/properties/resources/properties/memory/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err159];
}
else {
vErrors.push(err159);
}
errors++;
}
}
if(data66.compute !== undefined){
if(typeof data66.compute !== "string"){
const err160 = {instancePath:instancePath+"/resources/compute",schemaPath:"#/properties/resources/properties/compute/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err160];
}
else {
vErrors.push(err160);
}
errors++;
}
}
if(data66.tools !== undefined){
let data69 = data66.tools;
if(Array.isArray(data69)){
const len12 = data69.length;
for(let i20=0; i20<len12; i20++){
if(typeof data69[i20] !== "string"){
const err161 = {instancePath:instancePath+"/resources/tools/" + i20,schemaPath:"#/properties/resources/properties/tools/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err161];
}
else {
vErrors.push(err161);
}
errors++;
}
}
let i21 = data69.length;
let j8;
if(i21 > 1){
const indices8 = Object.create(emptyObj0);
for(;i21--;){
let item8 = data69[i21];
if(typeof item8 !== "string"){
continue;
}
if(typeof indices8[item8] == "number"){
j8 = indices8[item8];
const err162 = {instancePath:instancePath+"/resources/tools",schemaPath:"#/properties/resources/properties/tools/uniqueItems",keyword:"uniqueItems",params:{i: i21, j: j8},message:"must NOT have duplicate items (items ## "+j8+" and "+i21+" are identical)"};
if(vErrors === null){
vErrors = [err162];
}
else {
vErrors.push(err162);
}
errors++;
break;
}
indices8[item8] = i21;
}
}
}
else {
const err163 = {instancePath:instancePath+"/resources/tools",schemaPath:"#/properties/resources/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err163];
}
else {
vErrors.push(err163);
}
errors++;
}
}
}
else {
const err164 = {instancePath:instancePath+"/resources",schemaPath:"#/properties/resources/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err164];
}
else {
vErrors.push(err164);
}
errors++;
}
}
if(data.interfaces !== undefined){
let data71 = data.interfaces;
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
for(const key9 in data71){
if(!((((key9 === "supportedProtocols") || (key9 === "inputSchema")) || (key9 === "outputSchema")) || (key9 === "streaming"))){
const err165 = {instancePath:instancePath+"/interfaces",schemaPath:"#/properties/interfaces/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key9},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err165];
}
else {
vErrors.push(err165);
}
errors++;
}
}
if(data71.supportedProtocols !== undefined){
let data72 = data71.supportedProtocols;
if(Array.isArray(data72)){
const len13 = data72.length;
for(let i22=0; i22<len13; i22++){
if(typeof data72[i22] !== "string"){
const err166 = {instancePath:instancePath+"/interfaces/supportedProtocols/" + i22,schemaPath:"#/properties/interfaces/properties/supportedProtocols/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err166];
}
else {
vErrors.push(err166);
}
errors++;
}
}
let i23 = data72.length;
let j9;
if(i23 > 1){
const indices9 = Object.create(emptyObj0);
for(;i23--;){
let item9 = data72[i23];
if(typeof item9 !== "string"){
continue;
}
if(typeof indices9[item9] == "number"){
j9 = indices9[item9];
const err167 = {instancePath:instancePath+"/interfaces/supportedProtocols",schemaPath:"#/properties/interfaces/properties/supportedProtocols/uniqueItems",keyword:"uniqueItems",params:{i: i23, j: j9},message:"must NOT have duplicate items (items ## "+j9+" and "+i23+" are identical)"};
if(vErrors === null){
vErrors = [err167];
}
else {
vErrors.push(err167);
}
errors++;
break;
}
indices9[item9] = i23;
}
}
}
else {
const err168 = {instancePath:instancePath+"/interfaces/supportedProtocols",schemaPath:"#/properties/interfaces/properties/supportedProtocols/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err168];
}
else {
vErrors.push(err168);
}
errors++;
}
}
if(data71.inputSchema !== undefined){
let data74 = data71.inputSchema;
if(!(data74 && typeof data74 == "object" && !Array.isArray(data74))){
const err169 = {instancePath:instancePath+"/interfaces/inputSchema",schemaPath:"#/properties/interfaces/properties/inputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err169];
}
else {
vErrors.push(err169);
}
errors++;
}
}
if(data71.outputSchema !== undefined){
let data75 = data71.outputSchema;
if(!(data75 && typeof data75 == "object" && !Array.isArray(data75))){
const err170 = {instancePath:instancePath+"/interfaces/outputSchema",schemaPath:"#/properties/interfaces/properties/outputSchema/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err170];
}
else {
vErrors.push(err170);
}
errors++;
}
}
if(data71.streaming !== undefined){
if(typeof data71.streaming !== "boolean"){
const err171 = {instancePath:instancePath+"/interfaces/streaming",schemaPath:"#/properties/interfaces/properties/streaming/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err171];
}
else {
vErrors.push(err171);
}
errors++;
}
}
}
else {
const err172 = {instancePath:instancePath+"/interfaces",schemaPath:"#/properties/interfaces/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err172];
}
else {
vErrors.push(err172);
}
errors++;
}
}
if(data.metadata !== undefined){
let data77 = data.metadata;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
if(data77.created === undefined){
const err173 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/required",keyword:"required",params:{missingProperty: "created"},message:"must have required property '"+"created"+"'"};
if(vErrors === null){
vErrors = [err173];
}
else {
vErrors.push(err173);
}
errors++;
}
if(data77.updated === undefined){
const err174 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/required",keyword:"required",params:{missingProperty: "updated"},message:"must have required property '"+"updated"+"'"};
if(vErrors === null){
vErrors = [err174];
}
else {
vErrors.push(err174);
}
errors++;
}
for(const key10 in data77){
if(!((((((key10 === "created") || (key10 === "updated")) || (key10 === "ttl")) || (key10 === "tags")) || (key10 === "schemaVersion")) || (key10 === "extensions"))){
const err175 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key10},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err175];
}
else {
vErrors.push(err175);
}
errors++;
}
}
if(data77.created !== undefined){
let data78 = data77.created;
if(typeof data78 === "string"){
if(!(formats0.validate(data78))){
const err176 = {instancePath:instancePath+"/metadata/created",schemaPath:"#/properties/metadata/properties/created/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""};
if(vErrors === null){
vErrors = [err176];
}
else {
vErrors.push(err176);
}
errors++;
}
}
else {
const err177 = {instancePath:instancePath+"/metadata/created",schemaPath:"#/properties/metadata/properties/created/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err177];
}
else {
vErrors.push(err177);
}
errors++;
}
}
if(data77.updated !== undefined){
let data79 = data77.updated;
if(typeof data79 === "string"){
if(!(formats0.validate(data79))){
const err178 = {instancePath:instancePath+"/metadata/updated",schemaPath:"#/properties/metadata/properties/updated/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""};
if(vErrors === null){
vErrors = [err178];
}
else {
vErrors.push(err178);
}
errors++;
}
}
else {
const err179 = {instancePath:instancePath+"/metadata/updated",schemaPath:"#/properties/metadata/properties/updated/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err179];
}
else {
vErrors.push(err179);
}
errors++;
}
}
if(data77.ttl !== undefined){
let data80 = data77.ttl;
if(!(((typeof data80 == "number") && (!(data80 % 1) && !isNaN(data80))) && (isFinite(data80)))){
const err180 = {instancePath:instancePath+"/metadata/ttl",schemaPath:"#/properties/metadata/properties/ttl/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err180];
}
else {
vErrors.push(err180);
}
errors++;
}
if((typeof data80 == "number") && (isFinite(data80))){
if(data80 < 0 || isNaN(data80)){
const err181 = {instancePath:instancePath+"/metadata/ttl",schemaPath:"#/properties/metadata/properties/ttl/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err181];
}
else {
vErrors.push(err181);
}
errors++;
}
}
}
if(data77.tags !== undefined){
let data81 = data77.tags;
if(Array.isArray(data81)){
const len14 = data81.length;
for(let i24=0; i24<len14; i24++){
if(typeof data81[i24] !== "string"){
const err182 = {instancePath:instancePath+"/metadata/tags/" + i24,schemaPath:"#/properties/metadata/properties/tags/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err182];
}
else {
vErrors.push(err182);
}
errors++;
}
}
let i25 = data81.length;
let j10;
if(i25 > 1){
const indices10 = Object.create(emptyObj0);
for(;i25--;){
let item10 = data81[i25];
if(typeof item10 !== "string"){
continue;
}
if(typeof indices10[item10] == "number"){
j10 = indices10[item10];
const err183 = {instancePath:instancePath+"/metadata/tags",schemaPath:"#/properties/metadata/properties/tags/uniqueItems",keyword:"uniqueItems",params:{i: i25, j: j10},message:"must NOT have duplicate items (items ## "+j10+" and "+i25+" are identical)"};
if(vErrors === null){
vErrors = [err183];
}
else {
vErrors.push(err183);
}
errors++;
break;
}
indices10[item10] = i25;
}
}
}
else {
const err184 = {instancePath:instancePath+"/metadata/tags",schemaPath:"#/properties/metadata/properties/tags/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err184];
}
else {
vErrors.push(err184);
}
errors++;
}
}
if(data77.schemaVersion !== undefined){
let data83 = data77.schemaVersion;
if(typeof data83 !== "string"){
const err185 = {instancePath:instancePath+"/metadata/schemaVersion",schemaPath:"#/properties/metadata/properties/schemaVersion/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err185];
}
else {
vErrors.push(err185);
}
errors++;
}
if("v1" !== data83){
const err186 = {instancePath:instancePath+"/metadata/schemaVersion",schemaPath:"#/properties/metadata/properties/schemaVersion/const",keyword:"const",params:{allowedValue: "v1"},message:"must be equal to constant"};
if(vErrors === null){
vErrors = [err186];
}
else {
vErrors.push(err186);
}
errors++;
}
}
if(data77.extensions !== undefined){
let data84 = data77.extensions;
if(!(data84 && typeof data84 == "object" && !Array.isArray(data84))){
const err187 = {instancePath:instancePath+"/metadata/extensions",schemaPath:"#/properties/metadata/properties/extensions/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err187];
}
else {
vErrors.push(err187);
}
errors++;
}
}
}
else {
const err188 = {instancePath:instancePath+"/metadata",schemaPath:"#/properties/metadata/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err188];
}
else {
vErrors.push(err188);
}
errors++;
}
}
if(data.embodiment !== undefined){
let data85 = data.embodiment;
if(data85 && typeof data85 == "object" && !Array.isArray(data85)){
for(const key11 in data85){
if(!((((((key11 === "class") || (key11 === "form")) || (key11 === "dof")) || (key11 === "massKg")) || (key11 === "payloadKg")) || (key11 === "notes"))){
const err189 = {instancePath:instancePath+"/embodiment",schemaPath:"#/properties/embodiment/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key11},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err189];
}
else {
vErrors.push(err189);
}
errors++;
}
}
if(data85.class !== undefined){
let data86 = data85.class;
if(typeof data86 === "string"){
if(func2(data86) > 64){
const err190 = {instancePath:instancePath+"/embodiment/class",schemaPath:"#/properties/embodiment/properties/class/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err190];
}
else {
vErrors.push(err190);
}
errors++;
}
if(func2(data86) < 1){
const err191 = {instancePath:instancePath+"/embodiment/class",schemaPath:"#/properties/embodiment/properties/class/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err191];
}
else {
vErrors.push(err191);
}
errors++;
}
}
else {
const err192 = {instancePath:instancePath+"/embodiment/class",schemaPath:"#/properties/embodiment/properties/class/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err192];
}
else {
vErrors.push(err192);
}
errors++;
}
}
if(data85.form !== undefined){
let data87 = data85.form;
if(typeof data87 === "string"){
if(func2(data87) > 128){
const err193 = {instancePath:instancePath+"/embodiment/form",schemaPath:"#/properties/embodiment/properties/form/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err193];
}
else {
vErrors.push(err193);
}
errors++;
}
}
else {
const err194 = {instancePath:instancePath+"/embodiment/form",schemaPath:"#/properties/embodiment/properties/form/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err194];
}
else {
vErrors.push(err194);
}
errors++;
}
}
if(data85.dof !== undefined){
let data88 = data85.dof;
if(!(((typeof data88 == "number") && (!(data88 % 1) && !isNaN(data88))) && (isFinite(data88)))){
const err195 = {instancePath:instancePath+"/embodiment/dof",schemaPath:"#/properties/embodiment/properties/dof/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err195];
}
else {
vErrors.push(err195);
}
errors++;
}
if((typeof data88 == "number") && (isFinite(data88))){
if(data88 > 64 || isNaN(data88)){
const err196 = {instancePath:instancePath+"/embodiment/dof",schemaPath:"#/properties/embodiment/properties/dof/maximum",keyword:"maximum",params:{comparison: "<=", limit: 64},message:"must be <= 64"};
if(vErrors === null){
vErrors = [err196];
}
else {
vErrors.push(err196);
}
errors++;
}
if(data88 < 0 || isNaN(data88)){
const err197 = {instancePath:instancePath+"/embodiment/dof",schemaPath:"#/properties/embodiment/properties/dof/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err197];
}
else {
vErrors.push(err197);
}
errors++;
}
}
}
if(data85.massKg !== undefined){
let data89 = data85.massKg;
if((typeof data89 == "number") && (isFinite(data89))){
if(data89 < 0 || isNaN(data89)){
const err198 = {instancePath:instancePath+"/embodiment/massKg",schemaPath:"#/properties/embodiment/properties/massKg/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err198];
}
else {
vErrors.push(err198);
}
errors++;
}
}
else {
const err199 = {instancePath:instancePath+"/embodiment/massKg",schemaPath:"#/properties/embodiment/properties/massKg/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err199];
}
else {
vErrors.push(err199);
}
errors++;
}
}
if(data85.payloadKg !== undefined){
let data90 = data85.payloadKg;
if((typeof data90 == "number") && (isFinite(data90))){
if(data90 < 0 || isNaN(data90)){
const err200 = {instancePath:instancePath+"/embodiment/payloadKg",schemaPath:"#/properties/embodiment/properties/payloadKg/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err200];
}
else {
vErrors.push(err200);
}
errors++;
}
}
else {
const err201 = {instancePath:instancePath+"/embodiment/payloadKg",schemaPath:"#/properties/embodiment/properties/payloadKg/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err201];
}
else {
vErrors.push(err201);
}
errors++;
}
}
if(data85.notes !== undefined){
let data91 = data85.notes;
if(typeof data91 === "string"){
if(func2(data91) > 1024){
const err202 = {instancePath:instancePath+"/embodiment/notes",schemaPath:"#/properties/embodiment/properties/notes/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err202];
}
else {
vErrors.push(err202);
}
errors++;
}
}
else {
const err203 = {instancePath:instancePath+"/embodiment/notes",schemaPath:"#/properties/embodiment/properties/notes/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err203];
}
else {
vErrors.push(err203);
}
errors++;
}
}
}
else {
const err204 = {instancePath:instancePath+"/embodiment",schemaPath:"#/properties/embodiment/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err204];
}
else {
vErrors.push(err204);
}
errors++;
}
}
if(data.location !== undefined){
let data92 = data.location;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key12 in data92){
if(!(((((key12 === "siteId") || (key12 === "zone")) || (key12 === "geo")) || (key12 === "indoor")) || (key12 === "frame"))){
const err205 = {instancePath:instancePath+"/location",schemaPath:"#/properties/location/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key12},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err205];
}
else {
vErrors.push(err205);
}
errors++;
}
}
if(data92.siteId !== undefined){
let data93 = data92.siteId;
if(typeof data93 === "string"){
if(func2(data93) > 128){
const err206 = {instancePath:instancePath+"/location/siteId",schemaPath:"#/properties/location/properties/siteId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err206];
}
else {
vErrors.push(err206);
}
errors++;
}
if(func2(data93) < 1){
const err207 = {instancePath:instancePath+"/location/siteId",schemaPath:"#/properties/location/properties/siteId/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err207];
}
else {
vErrors.push(err207);
}
errors++;
}
}
else {
const err208 = {instancePath:instancePath+"/location/siteId",schemaPath:"#/properties/location/properties/siteId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err208];
}
else {
vErrors.push(err208);
}
errors++;
}
}
if(data92.zone !== undefined){
let data94 = data92.zone;
if(typeof data94 === "string"){
if(func2(data94) > 128){
const err209 = {instancePath:instancePath+"/location/zone",schemaPath:"#/properties/location/properties/zone/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err209];
}
else {
vErrors.push(err209);
}
errors++;
}
}
else {
const err210 = {instancePath:instancePath+"/location/zone",schemaPath:"#/properties/location/properties/zone/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err210];
}
else {
vErrors.push(err210);
}
errors++;
}
}
if(data92.geo !== undefined){
let data95 = data92.geo;
if(data95 && typeof data95 == "object" && !Array.isArray(data95)){
if(data95.lat === undefined){
const err211 = {instancePath:instancePath+"/location/geo",schemaPath:"#/properties/location/properties/geo/required",keyword:"required",params:{missingProperty: "lat"},message:"must have required property '"+"lat"+"'"};
if(vErrors === null){
vErrors = [err211];
}
else {
vErrors.push(err211);
}
errors++;
}
if(data95.lon === undefined){
const err212 = {instancePath:instancePath+"/location/geo",schemaPath:"#/properties/location/properties/geo/required",keyword:"required",params:{missingProperty: "lon"},message:"must have required property '"+"lon"+"'"};
if(vErrors === null){
vErrors = [err212];
}
else {
vErrors.push(err212);
}
errors++;
}
for(const key13 in data95){
if(!(((key13 === "lat") || (key13 === "lon")) || (key13 === "altM"))){
const err213 = {instancePath:instancePath+"/location/geo",schemaPath:"#/properties/location/properties/geo/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key13},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err213];
}
else {
vErrors.push(err213);
}
errors++;
}
}
if(data95.lat !== undefined){
let data96 = data95.lat;
if((typeof data96 == "number") && (isFinite(data96))){
if(data96 > 90 || isNaN(data96)){
const err214 = {instancePath:instancePath+"/location/geo/lat",schemaPath:"#/properties/location/properties/geo/properties/lat/maximum",keyword:"maximum",params:{comparison: "<=", limit: 90},message:"must be <= 90"};
if(vErrors === null){
vErrors = [err214];
}
else {
vErrors.push(err214);
}
errors++;
}
if(data96 < -90 || isNaN(data96)){
const err215 = {instancePath:instancePath+"/location/geo/lat",schemaPath:"#/properties/location/properties/geo/properties/lat/minimum",keyword:"minimum",params:{comparison: ">=", limit: -90},message:"must be >= -90"};
if(vErrors === null){
vErrors = [err215];
}
else {
vErrors.push(err215);
}
errors++;
}
}
else {
const err216 = {instancePath:instancePath+"/location/geo/lat",schemaPath:"#/properties/location/properties/geo/properties/lat/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err216];
}
else {
vErrors.push(err216);
}
errors++;
}
}
if(data95.lon !== undefined){
let data97 = data95.lon;
if((typeof data97 == "number") && (isFinite(data97))){
if(data97 > 180 || isNaN(data97)){
const err217 = {instancePath:instancePath+"/location/geo/lon",schemaPath:"#/properties/location/properties/geo/properties/lon/maximum",keyword:"maximum",params:{comparison: "<=", limit: 180},message:"must be <= 180"};
if(vErrors === null){
vErrors = [err217];
}
else {
vErrors.push(err217);
}
errors++;
}
if(data97 < -180 || isNaN(data97)){
const err218 = {instancePath:instancePath+"/location/geo/lon",schemaPath:"#/properties/location/properties/geo/properties/lon/minimum",keyword:"minimum",params:{comparison: ">=", limit: -180},message:"must be >= -180"};
if(vErrors === null){
vErrors = [err218];
}
else {
vErrors.push(err218);
}
errors++;
}
}
else {
const err219 = {instancePath:instancePath+"/location/geo/lon",schemaPath:"#/properties/location/properties/geo/properties/lon/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err219];
}
else {
vErrors.push(err219);
}
errors++;
}
}
if(data95.altM !== undefined){
let data98 = data95.altM;
if(!((typeof data98 == "number") && (isFinite(data98)))){
const err220 = {instancePath:instancePath+"/location/geo/altM",schemaPath:"#/properties/location/properties/geo/properties/altM/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err220];
}
else {
vErrors.push(err220);
}
errors++;
}
}
}
else {
const err221 = {instancePath:instancePath+"/location/geo",schemaPath:"#/properties/location/properties/geo/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err221];
}
else {
vErrors.push(err221);
}
errors++;
}
}
if(data92.indoor !== undefined){
if(typeof data92.indoor !== "boolean"){
const err222 = {instancePath:instancePath+"/location/indoor",schemaPath:"#/properties/location/properties/indoor/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err222];
}
else {
vErrors.push(err222);
}
errors++;
}
}
if(data92.frame !== undefined){
let data100 = data92.frame;
if(typeof data100 === "string"){
if(func2(data100) > 64){
const err223 = {instancePath:instancePath+"/location/frame",schemaPath:"#/properties/location/properties/frame/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err223];
}
else {
vErrors.push(err223);
}
errors++;
}
}
else {
const err224 = {instancePath:instancePath+"/location/frame",schemaPath:"#/properties/location/properties/frame/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err224];
}
else {
vErrors.push(err224);
}
errors++;
}
}
}
else {
const err225 = {instancePath:instancePath+"/location",schemaPath:"#/properties/location/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err225];
}
else {
vErrors.push(err225);
}
errors++;
}
}
if(data.safety !== undefined){
let data101 = data.safety;
if(data101 && typeof data101 == "object" && !Array.isArray(data101)){
for(const key14 in data101){
if(!(((((key14 === "eStop") || (key14 === "certified")) || (key14 === "maxSpeedMps")) || (key14 === "humanProximity")) || (key14 === "notes"))){
const err226 = {instancePath:instancePath+"/safety",schemaPath:"#/properties/safety/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key14},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err226];
}
else {
vErrors.push(err226);
}
errors++;
}
}
if(data101.eStop !== undefined){
if(typeof data101.eStop !== "boolean"){
const err227 = {instancePath:instancePath+"/safety/eStop",schemaPath:"#/properties/safety/properties/eStop/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err227];
}
else {
vErrors.push(err227);
}
errors++;
}
}
if(data101.certified !== undefined){
let data103 = data101.certified;
if(Array.isArray(data103)){
const len15 = data103.length;
for(let i26=0; i26<len15; i26++){
if(typeof data103[i26] !== "string"){
const err228 = {instancePath:instancePath+"/safety/certified/" + i26,schemaPath:"#/properties/safety/properties/certified/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err228];
}
else {
vErrors.push(err228);
}
errors++;
}
}
let i27 = data103.length;
let j11;
if(i27 > 1){
const indices11 = Object.create(emptyObj0);
for(;i27--;){
let item11 = data103[i27];
if(typeof item11 !== "string"){
continue;
}
if(typeof indices11[item11] == "number"){
j11 = indices11[item11];
const err229 = {instancePath:instancePath+"/safety/certified",schemaPath:"#/properties/safety/properties/certified/uniqueItems",keyword:"uniqueItems",params:{i: i27, j: j11},message:"must NOT have duplicate items (items ## "+j11+" and "+i27+" are identical)"};
if(vErrors === null){
vErrors = [err229];
}
else {
vErrors.push(err229);
}
errors++;
break;
}
indices11[item11] = i27;
}
}
}
else {
const err230 = {instancePath:instancePath+"/safety/certified",schemaPath:"#/properties/safety/properties/certified/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err230];
}
else {
vErrors.push(err230);
}
errors++;
}
}
if(data101.maxSpeedMps !== undefined){
let data105 = data101.maxSpeedMps;
if((typeof data105 == "number") && (isFinite(data105))){
if(data105 < 0 || isNaN(data105)){
const err231 = {instancePath:instancePath+"/safety/maxSpeedMps",schemaPath:"#/properties/safety/properties/maxSpeedMps/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err231];
}
else {
vErrors.push(err231);
}
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/safety/maxSpeedMps",schemaPath:"#/properties/safety/properties/maxSpeedMps/type",keyword:"type",params:{type: "number"},message:"must be number"};
if(vErrors === null){
vErrors = [err232];
}
else {
vErrors.push(err232);
}
errors++;
}
}
if(data101.humanProximity !== undefined){
let data106 = data101.humanProximity;
if(typeof data106 !== "string"){
const err233 = {instancePath:instancePath+"/safety/humanProximity",schemaPath:"#/properties/safety/properties/humanProximity/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err233];
}
else {
vErrors.push(err233);
}
errors++;
}
if(!(((data106 === "none") || (data106 === "supervised")) || (data106 === "collaborative"))){
const err234 = {instancePath:instancePath+"/safety/humanProximity",schemaPath:"#/properties/safety/properties/humanProximity/enum",keyword:"enum",params:{allowedValues: schema31.properties.safety.properties.humanProximity.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err234];
}
else {
vErrors.push(err234);
}
errors++;
}
}
if(data101.notes !== undefined){
let data107 = data101.notes;
if(typeof data107 === "string"){
if(func2(data107) > 1024){
const err235 = {instancePath:instancePath+"/safety/notes",schemaPath:"#/properties/safety/properties/notes/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err235];
}
else {
vErrors.push(err235);
}
errors++;
}
}
else {
const err236 = {instancePath:instancePath+"/safety/notes",schemaPath:"#/properties/safety/properties/notes/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err236];
}
else {
vErrors.push(err236);
}
errors++;
}
}
}
else {
const err237 = {instancePath:instancePath+"/safety",schemaPath:"#/properties/safety/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err237];
}
else {
vErrors.push(err237);
}
errors++;
}
}
if(data.hardware !== undefined){
let data108 = data.hardware;
if(data108 && typeof data108 == "object" && !Array.isArray(data108)){
for(const key15 in data108){
if(!((((((key15 === "vendor") || (key15 === "model")) || (key15 === "serial")) || (key15 === "firmware")) || (key15 === "sensors")) || (key15 === "actuators"))){
const err238 = {instancePath:instancePath+"/hardware",schemaPath:"#/properties/hardware/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key15},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err238];
}
else {
vErrors.push(err238);
}
errors++;
}
}
if(data108.vendor !== undefined){
let data109 = data108.vendor;
if(typeof data109 === "string"){
if(func2(data109) > 128){
const err239 = {instancePath:instancePath+"/hardware/vendor",schemaPath:"#/properties/hardware/properties/vendor/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err239];
}
else {
vErrors.push(err239);
}
errors++;
}
}
else {
const err240 = {instancePath:instancePath+"/hardware/vendor",schemaPath:"#/properties/hardware/properties/vendor/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err240];
}
else {
vErrors.push(err240);
}
errors++;
}
}
if(data108.model !== undefined){
let data110 = data108.model;
if(typeof data110 === "string"){
if(func2(data110) > 128){
const err241 = {instancePath:instancePath+"/hardware/model",schemaPath:"#/properties/hardware/properties/model/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err241];
}
else {
vErrors.push(err241);
}
errors++;
}
}
else {
const err242 = {instancePath:instancePath+"/hardware/model",schemaPath:"#/properties/hardware/properties/model/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err242];
}
else {
vErrors.push(err242);
}
errors++;
}
}
if(data108.serial !== undefined){
let data111 = data108.serial;
if(typeof data111 === "string"){
if(func2(data111) > 128){
const err243 = {instancePath:instancePath+"/hardware/serial",schemaPath:"#/properties/hardware/properties/serial/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err243];
}
else {
vErrors.push(err243);
}
errors++;
}
}
else {
const err244 = {instancePath:instancePath+"/hardware/serial",schemaPath:"#/properties/hardware/properties/serial/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err244];
}
else {
vErrors.push(err244);
}
errors++;
}
}
if(data108.firmware !== undefined){
let data112 = data108.firmware;
if(typeof data112 === "string"){
if(func2(data112) > 64){
const err245 = {instancePath:instancePath+"/hardware/firmware",schemaPath:"#/properties/hardware/properties/firmware/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err245];
}
else {
vErrors.push(err245);
}
errors++;
}
}
else {
const err246 = {instancePath:instancePath+"/hardware/firmware",schemaPath:"#/properties/hardware/properties/firmware/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err246];
}
else {
vErrors.push(err246);
}
errors++;
}
}
if(data108.sensors !== undefined){
let data113 = data108.sensors;
if(Array.isArray(data113)){
const len16 = data113.length;
for(let i28=0; i28<len16; i28++){
if(typeof data113[i28] !== "string"){
const err247 = {instancePath:instancePath+"/hardware/sensors/" + i28,schemaPath:"#/properties/hardware/properties/sensors/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err247];
}
else {
vErrors.push(err247);
}
errors++;
}
}
let i29 = data113.length;
let j12;
if(i29 > 1){
const indices12 = Object.create(emptyObj0);
for(;i29--;){
let item12 = data113[i29];
if(typeof item12 !== "string"){
continue;
}
if(typeof indices12[item12] == "number"){
j12 = indices12[item12];
const err248 = {instancePath:instancePath+"/hardware/sensors",schemaPath:"#/properties/hardware/properties/sensors/uniqueItems",keyword:"uniqueItems",params:{i: i29, j: j12},message:"must NOT have duplicate items (items ## "+j12+" and "+i29+" are identical)"};
if(vErrors === null){
vErrors = [err248];
}
else {
vErrors.push(err248);
}
errors++;
break;
}
indices12[item12] = i29;
}
}
}
else {
const err249 = {instancePath:instancePath+"/hardware/sensors",schemaPath:"#/properties/hardware/properties/sensors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err249];
}
else {
vErrors.push(err249);
}
errors++;
}
}
if(data108.actuators !== undefined){
let data115 = data108.actuators;
if(Array.isArray(data115)){
const len17 = data115.length;
for(let i30=0; i30<len17; i30++){
if(typeof data115[i30] !== "string"){
const err250 = {instancePath:instancePath+"/hardware/actuators/" + i30,schemaPath:"#/properties/hardware/properties/actuators/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err250];
}
else {
vErrors.push(err250);
}
errors++;
}
}
let i31 = data115.length;
let j13;
if(i31 > 1){
const indices13 = Object.create(emptyObj0);
for(;i31--;){
let item13 = data115[i31];
if(typeof item13 !== "string"){
continue;
}
if(typeof indices13[item13] == "number"){
j13 = indices13[item13];
const err251 = {instancePath:instancePath+"/hardware/actuators",schemaPath:"#/properties/hardware/properties/actuators/uniqueItems",keyword:"uniqueItems",params:{i: i31, j: j13},message:"must NOT have duplicate items (items ## "+j13+" and "+i31+" are identical)"};
if(vErrors === null){
vErrors = [err251];
}
else {
vErrors.push(err251);
}
errors++;
break;
}
indices13[item13] = i31;
}
}
}
else {
const err252 = {instancePath:instancePath+"/hardware/actuators",schemaPath:"#/properties/hardware/properties/actuators/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err252];
}
else {
vErrors.push(err252);
}
errors++;
}
}
}
else {
const err253 = {instancePath:instancePath+"/hardware",schemaPath:"#/properties/hardware/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err253];
}
else {
vErrors.push(err253);
}
errors++;
}
}
if(data.connectivity !== undefined){
let data117 = data.connectivity;
if(data117 && typeof data117 == "object" && !Array.isArray(data117)){
for(const key16 in data117){
if(!((((key16 === "radios") || (key16 === "bandwidth")) || (key16 === "latencyClass")) || (key16 === "lastSeen"))){
const err254 = {instancePath:instancePath+"/connectivity",schemaPath:"#/properties/connectivity/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key16},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err254];
}
else {
vErrors.push(err254);
}
errors++;
}
}
if(data117.radios !== undefined){
let data118 = data117.radios;
if(Array.isArray(data118)){
const len18 = data118.length;
for(let i32=0; i32<len18; i32++){
if(typeof data118[i32] !== "string"){
const err255 = {instancePath:instancePath+"/connectivity/radios/" + i32,schemaPath:"#/properties/connectivity/properties/radios/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err255];
}
else {
vErrors.push(err255);
}
errors++;
}
}
let i33 = data118.length;
let j14;
if(i33 > 1){
const indices14 = Object.create(emptyObj0);
for(;i33--;){
let item14 = data118[i33];
if(typeof item14 !== "string"){
continue;
}
if(typeof indices14[item14] == "number"){
j14 = indices14[item14];
const err256 = {instancePath:instancePath+"/connectivity/radios",schemaPath:"#/properties/connectivity/properties/radios/uniqueItems",keyword:"uniqueItems",params:{i: i33, j: j14},message:"must NOT have duplicate items (items ## "+j14+" and "+i33+" are identical)"};
if(vErrors === null){
vErrors = [err256];
}
else {
vErrors.push(err256);
}
errors++;
break;
}
indices14[item14] = i33;
}
}
}
else {
const err257 = {instancePath:instancePath+"/connectivity/radios",schemaPath:"#/properties/connectivity/properties/radios/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err257];
}
else {
vErrors.push(err257);
}
errors++;
}
}
if(data117.bandwidth !== undefined){
let data120 = data117.bandwidth;
if(typeof data120 === "string"){
if(func2(data120) > 64){
const err258 = {instancePath:instancePath+"/connectivity/bandwidth",schemaPath:"#/properties/connectivity/properties/bandwidth/maxLength",keyword:"maxLength",params:{limit: 64},message:"must NOT have more than 64 characters"};
if(vErrors === null){
vErrors = [err258];
}
else {
vErrors.push(err258);
}
errors++;
}
}
else {
const err259 = {instancePath:instancePath+"/connectivity/bandwidth",schemaPath:"#/properties/connectivity/properties/bandwidth/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err259];
}
else {
vErrors.push(err259);
}
errors++;
}
}
if(data117.latencyClass !== undefined){
let data121 = data117.latencyClass;
if(typeof data121 !== "string"){
const err260 = {instancePath:instancePath+"/connectivity/latencyClass",schemaPath:"#/properties/connectivity/properties/latencyClass/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err260];
}
else {
vErrors.push(err260);
}
errors++;
}
if(!(((data121 === "lan") || (data121 === "wan")) || (data121 === "intermittent"))){
const err261 = {instancePath:instancePath+"/connectivity/latencyClass",schemaPath:"#/properties/connectivity/properties/latencyClass/enum",keyword:"enum",params:{allowedValues: schema31.properties.connectivity.properties.latencyClass.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err261];
}
else {
vErrors.push(err261);
}
errors++;
}
}
if(data117.lastSeen !== undefined){
let data122 = data117.lastSeen;
if(typeof data122 === "string"){
if(!(formats0.validate(data122))){
const err262 = {instancePath:instancePath+"/connectivity/lastSeen",schemaPath:"#/properties/connectivity/properties/lastSeen/format",keyword:"format",params:{format: "date-time"},message:"must match format \""+"date-time"+"\""};
if(vErrors === null){
vErrors = [err262];
}
else {
vErrors.push(err262);
}
errors++;
}
}
else {
const err263 = {instancePath:instancePath+"/connectivity/lastSeen",schemaPath:"#/properties/connectivity/properties/lastSeen/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err263];
}
else {
vErrors.push(err263);
}
errors++;
}
}
}
else {
const err264 = {instancePath:instancePath+"/connectivity",schemaPath:"#/properties/connectivity/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err264];
}
else {
vErrors.push(err264);
}
errors++;
}
}
if(data.identityLinks !== undefined){
let data123 = data.identityLinks;
if(data123 && typeof data123 == "object" && !Array.isArray(data123)){
for(const key17 in data123){
if(!(((((key17 === "oem") || (key17 === "fleetId")) || (key17 === "twinId")) || (key17 === "did")) || (key17 === "uris"))){
const err265 = {instancePath:instancePath+"/identityLinks",schemaPath:"#/properties/identityLinks/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key17},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err265];
}
else {
vErrors.push(err265);
}
errors++;
}
}
if(data123.oem !== undefined){
let data124 = data123.oem;
if(typeof data124 === "string"){
if(func2(data124) > 128){
const err266 = {instancePath:instancePath+"/identityLinks/oem",schemaPath:"#/properties/identityLinks/properties/oem/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err266];
}
else {
vErrors.push(err266);
}
errors++;
}
}
else {
const err267 = {instancePath:instancePath+"/identityLinks/oem",schemaPath:"#/properties/identityLinks/properties/oem/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err267];
}
else {
vErrors.push(err267);
}
errors++;
}
}
if(data123.fleetId !== undefined){
let data125 = data123.fleetId;
if(typeof data125 === "string"){
if(func2(data125) > 128){
const err268 = {instancePath:instancePath+"/identityLinks/fleetId",schemaPath:"#/properties/identityLinks/properties/fleetId/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err268];
}
else {
vErrors.push(err268);
}
errors++;
}
}
else {
const err269 = {instancePath:instancePath+"/identityLinks/fleetId",schemaPath:"#/properties/identityLinks/properties/fleetId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err269];
}
else {
vErrors.push(err269);
}
errors++;
}
}
if(data123.twinId !== undefined){
let data126 = data123.twinId;
if(typeof data126 === "string"){
if(func2(data126) > 256){
const err270 = {instancePath:instancePath+"/identityLinks/twinId",schemaPath:"#/properties/identityLinks/properties/twinId/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"};
if(vErrors === null){
vErrors = [err270];
}
else {
vErrors.push(err270);
}
errors++;
}
}
else {
const err271 = {instancePath:instancePath+"/identityLinks/twinId",schemaPath:"#/properties/identityLinks/properties/twinId/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err271];
}
else {
vErrors.push(err271);
}
errors++;
}
}
if(data123.did !== undefined){
let data127 = data123.did;
if(typeof data127 === "string"){
if(func2(data127) > 256){
const err272 = {instancePath:instancePath+"/identityLinks/did",schemaPath:"#/properties/identityLinks/properties/did/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"};
if(vErrors === null){
vErrors = [err272];
}
else {
vErrors.push(err272);
}
errors++;
}
}
else {
const err273 = {instancePath:instancePath+"/identityLinks/did",schemaPath:"#/properties/identityLinks/properties/did/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err273];
}
else {
vErrors.push(err273);
}
errors++;
}
}
if(data123.uris !== undefined){
let data128 = data123.uris;
if(Array.isArray(data128)){
const len19 = data128.length;
for(let i34=0; i34<len19; i34++){
let data129 = data128[i34];
if(typeof data129 === "string"){
if(func2(data129) < 1){
const err274 = {instancePath:instancePath+"/identityLinks/uris/" + i34,schemaPath:"#/properties/identityLinks/properties/uris/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err274];
}
else {
vErrors.push(err274);
}
errors++;
}
}
else {
const err275 = {instancePath:instancePath+"/identityLinks/uris/" + i34,schemaPath:"#/properties/identityLinks/properties/uris/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err275];
}
else {
vErrors.push(err275);
}
errors++;
}
}
let i35 = data128.length;
let j15;
if(i35 > 1){
const indices15 = Object.create(emptyObj0);
for(;i35--;){
let item15 = data128[i35];
if(typeof item15 !== "string"){
continue;
}
if(typeof indices15[item15] == "number"){
j15 = indices15[item15];
const err276 = {instancePath:instancePath+"/identityLinks/uris",schemaPath:"#/properties/identityLinks/properties/uris/uniqueItems",keyword:"uniqueItems",params:{i: i35, j: j15},message:"must NOT have duplicate items (items ## "+j15+" and "+i35+" are identical)"};
if(vErrors === null){
vErrors = [err276];
}
else {
vErrors.push(err276);
}
errors++;
break;
}
indices15[item15] = i35;
}
}
}
else {
const err277 = {instancePath:instancePath+"/identityLinks/uris",schemaPath:"#/properties/identityLinks/properties/uris/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err277];
}
else {
vErrors.push(err277);
}
errors++;
}
}
}
else {
const err278 = {instancePath:instancePath+"/identityLinks",schemaPath:"#/properties/identityLinks/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err278];
}
else {
vErrors.push(err278);
}
errors++;
}
}
if(data.tooling !== undefined){
let data130 = data.tooling;
if(data130 && typeof data130 == "object" && !Array.isArray(data130)){
if(data130.mcpServers === undefined){
const err279 = {instancePath:instancePath+"/tooling",schemaPath:"#/properties/tooling/required",keyword:"required",params:{missingProperty: "mcpServers"},message:"must have required property '"+"mcpServers"+"'"};
if(vErrors === null){
vErrors = [err279];
}
else {
vErrors.push(err279);
}
errors++;
}
for(const key18 in data130){
if(!(key18 === "mcpServers")){
const err280 = {instancePath:instancePath+"/tooling",schemaPath:"#/properties/tooling/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key18},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err280];
}
else {
vErrors.push(err280);
}
errors++;
}
}
if(data130.mcpServers !== undefined){
let data131 = data130.mcpServers;
if(Array.isArray(data131)){
const len20 = data131.length;
for(let i36=0; i36<len20; i36++){
let data132 = data131[i36];
if(data132 && typeof data132 == "object" && !Array.isArray(data132)){
if(data132.id === undefined){
const err281 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/required",keyword:"required",params:{missingProperty: "id"},message:"must have required property '"+"id"+"'"};
if(vErrors === null){
vErrors = [err281];
}
else {
vErrors.push(err281);
}
errors++;
}
if(data132.name === undefined){
const err282 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err282];
}
else {
vErrors.push(err282);
}
errors++;
}
if(data132.transport === undefined){
const err283 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/required",keyword:"required",params:{missingProperty: "transport"},message:"must have required property '"+"transport"+"'"};
if(vErrors === null){
vErrors = [err283];
}
else {
vErrors.push(err283);
}
errors++;
}
if(data132.status === undefined){
const err284 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'"};
if(vErrors === null){
vErrors = [err284];
}
else {
vErrors.push(err284);
}
errors++;
}
for(const key19 in data132){
if(!((((((((key19 === "id") || (key19 === "name")) || (key19 === "transport")) || (key19 === "status")) || (key19 === "url")) || (key19 === "auth")) || (key19 === "secretRef")) || (key19 === "tools"))){
const err285 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key19},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err285];
}
else {
vErrors.push(err285);
}
errors++;
}
}
if(data132.id !== undefined){
let data133 = data132.id;
if(typeof data133 === "string"){
if(func2(data133) > 128){
const err286 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/id",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/id/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err286];
}
else {
vErrors.push(err286);
}
errors++;
}
if(func2(data133) < 1){
const err287 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/id",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err287];
}
else {
vErrors.push(err287);
}
errors++;
}
}
else {
const err288 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/id",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/id/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err288];
}
else {
vErrors.push(err288);
}
errors++;
}
}
if(data132.name !== undefined){
let data134 = data132.name;
if(typeof data134 === "string"){
if(func2(data134) > 128){
const err289 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err289];
}
else {
vErrors.push(err289);
}
errors++;
}
if(func2(data134) < 1){
const err290 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err290];
}
else {
vErrors.push(err290);
}
errors++;
}
}
else {
const err291 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err291];
}
else {
vErrors.push(err291);
}
errors++;
}
}
if(data132.transport !== undefined){
let data135 = data132.transport;
if(typeof data135 !== "string"){
const err292 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/transport",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/transport/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err292];
}
else {
vErrors.push(err292);
}
errors++;
}
if(!((((data135 === "stdio") || (data135 === "http")) || (data135 === "sse")) || (data135 === "other"))){
const err293 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/transport",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/transport/enum",keyword:"enum",params:{allowedValues: schema31.properties.tooling.properties.mcpServers.items.properties.transport.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err293];
}
else {
vErrors.push(err293);
}
errors++;
}
}
if(data132.status !== undefined){
let data136 = data132.status;
if(typeof data136 !== "string"){
const err294 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/status",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/status/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err294];
}
else {
vErrors.push(err294);
}
errors++;
}
if(!(((data136 === "active") || (data136 === "disabled")) || (data136 === "unknown"))){
const err295 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/status",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema31.properties.tooling.properties.mcpServers.items.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err295];
}
else {
vErrors.push(err295);
}
errors++;
}
}
if(data132.url !== undefined){
let data137 = data132.url;
if(typeof data137 === "string"){
if(func2(data137) > 2048){
const err296 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/url",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/url/maxLength",keyword:"maxLength",params:{limit: 2048},message:"must NOT have more than 2048 characters"};
if(vErrors === null){
vErrors = [err296];
}
else {
vErrors.push(err296);
}
errors++;
}
if(func2(data137) < 1){
const err297 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/url",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/url/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err297];
}
else {
vErrors.push(err297);
}
errors++;
}
}
else {
const err298 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/url",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/url/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err298];
}
else {
vErrors.push(err298);
}
errors++;
}
}
if(data132.auth !== undefined){
let data138 = data132.auth;
if(typeof data138 !== "string"){
const err299 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/auth",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/auth/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err299];
}
else {
vErrors.push(err299);
}
errors++;
}
if(!(((((((data138 === "none") || (data138 === "apiKey")) || (data138 === "oauth")) || (data138 === "zk")) || (data138 === "mTLS")) || (data138 === "custom")) || (data138 === "secretRef"))){
const err300 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/auth",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/auth/enum",keyword:"enum",params:{allowedValues: schema31.properties.tooling.properties.mcpServers.items.properties.auth.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err300];
}
else {
vErrors.push(err300);
}
errors++;
}
}
if(data132.secretRef !== undefined){
let data139 = data132.secretRef;
if(typeof data139 === "string"){
if(func2(data139) > 256){
const err301 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/secretRef",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/secretRef/maxLength",keyword:"maxLength",params:{limit: 256},message:"must NOT have more than 256 characters"};
if(vErrors === null){
vErrors = [err301];
}
else {
vErrors.push(err301);
}
errors++;
}
if(func2(data139) < 1){
const err302 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/secretRef",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/secretRef/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err302];
}
else {
vErrors.push(err302);
}
errors++;
}
}
else {
const err303 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/secretRef",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/secretRef/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err303];
}
else {
vErrors.push(err303);
}
errors++;
}
}
if(data132.tools !== undefined){
let data140 = data132.tools;
if(Array.isArray(data140)){
const len21 = data140.length;
for(let i37=0; i37<len21; i37++){
let data141 = data140[i37];
if(data141 && typeof data141 == "object" && !Array.isArray(data141)){
if(data141.name === undefined){
const err304 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37,schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err304];
}
else {
vErrors.push(err304);
}
errors++;
}
for(const key20 in data141){
if(!(((key20 === "name") || (key20 === "description")) || (key20 === "sideEffect"))){
const err305 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37,schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key20},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err305];
}
else {
vErrors.push(err305);
}
errors++;
}
}
if(data141.name !== undefined){
let data142 = data141.name;
if(typeof data142 === "string"){
if(func2(data142) > 128){
const err306 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters"};
if(vErrors === null){
vErrors = [err306];
}
else {
vErrors.push(err306);
}
errors++;
}
if(func2(data142) < 1){
const err307 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err307];
}
else {
vErrors.push(err307);
}
errors++;
}
}
else {
const err308 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/name",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err308];
}
else {
vErrors.push(err308);
}
errors++;
}
}
if(data141.description !== undefined){
let data143 = data141.description;
if(typeof data143 === "string"){
if(func2(data143) > 1024){
const err309 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/description",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/description/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters"};
if(vErrors === null){
vErrors = [err309];
}
else {
vErrors.push(err309);
}
errors++;
}
}
else {
const err310 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/description",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err310];
}
else {
vErrors.push(err310);
}
errors++;
}
}
if(data141.sideEffect !== undefined){
let data144 = data141.sideEffect;
if(typeof data144 !== "string"){
const err311 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/sideEffect",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/sideEffect/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err311];
}
else {
vErrors.push(err311);
}
errors++;
}
if(!((((data144 === "read") || (data144 === "write")) || (data144 === "destructive")) || (data144 === "unknown"))){
const err312 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37+"/sideEffect",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/properties/sideEffect/enum",keyword:"enum",params:{allowedValues: schema31.properties.tooling.properties.mcpServers.items.properties.tools.items.properties.sideEffect.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err312];
}
else {
vErrors.push(err312);
}
errors++;
}
}
}
else {
const err313 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools/" + i37,schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err313];
}
else {
vErrors.push(err313);
}
errors++;
}
}
}
else {
const err314 = {instancePath:instancePath+"/tooling/mcpServers/" + i36+"/tools",schemaPath:"#/properties/tooling/properties/mcpServers/items/properties/tools/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err314];
}
else {
vErrors.push(err314);
}
errors++;
}
}
}
else {
const err315 = {instancePath:instancePath+"/tooling/mcpServers/" + i36,schemaPath:"#/properties/tooling/properties/mcpServers/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err315];
}
else {
vErrors.push(err315);
}
errors++;
}
}
}
else {
const err316 = {instancePath:instancePath+"/tooling/mcpServers",schemaPath:"#/properties/tooling/properties/mcpServers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err316];
}
else {
vErrors.push(err316);
}
errors++;
}
}
}
else {
const err317 = {instancePath:instancePath+"/tooling",schemaPath:"#/properties/tooling/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err317];
}
else {
vErrors.push(err317);
}
errors++;
}
}
if(data.toolPolicy !== undefined){
let data145 = data.toolPolicy;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
for(const key21 in data145){
if(!(((((key21 === "profile") || (key21 === "maxSideEffect")) || (key21 === "allowServers")) || (key21 === "denyTools")) || (key21 === "allowUnknown"))){
const err318 = {instancePath:instancePath+"/toolPolicy",schemaPath:"#/properties/toolPolicy/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key21},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err318];
}
else {
vErrors.push(err318);
}
errors++;
}
}
if(data145.profile !== undefined){
let data146 = data145.profile;
if(typeof data146 !== "string"){
const err319 = {instancePath:instancePath+"/toolPolicy/profile",schemaPath:"#/properties/toolPolicy/properties/profile/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err319];
}
else {
vErrors.push(err319);
}
errors++;
}
if(!((((data146 === "read-only") || (data146 === "restricted-write")) || (data146 === "production-restricted")) || (data146 === "unrestricted"))){
const err320 = {instancePath:instancePath+"/toolPolicy/profile",schemaPath:"#/properties/toolPolicy/properties/profile/enum",keyword:"enum",params:{allowedValues: schema31.properties.toolPolicy.properties.profile.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err320];
}
else {
vErrors.push(err320);
}
errors++;
}
}
if(data145.maxSideEffect !== undefined){
let data147 = data145.maxSideEffect;
if(typeof data147 !== "string"){
const err321 = {instancePath:instancePath+"/toolPolicy/maxSideEffect",schemaPath:"#/properties/toolPolicy/properties/maxSideEffect/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err321];
}
else {
vErrors.push(err321);
}
errors++;
}
if(!(((data147 === "read") || (data147 === "write")) || (data147 === "destructive"))){
const err322 = {instancePath:instancePath+"/toolPolicy/maxSideEffect",schemaPath:"#/properties/toolPolicy/properties/maxSideEffect/enum",keyword:"enum",params:{allowedValues: schema31.properties.toolPolicy.properties.maxSideEffect.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err322];
}
else {
vErrors.push(err322);
}
errors++;
}
}
if(data145.allowServers !== undefined){
let data148 = data145.allowServers;
if(Array.isArray(data148)){
const len22 = data148.length;
for(let i38=0; i38<len22; i38++){
let data149 = data148[i38];
if(typeof data149 === "string"){
if(func2(data149) < 1){
const err323 = {instancePath:instancePath+"/toolPolicy/allowServers/" + i38,schemaPath:"#/properties/toolPolicy/properties/allowServers/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err323];
}
else {
vErrors.push(err323);
}
errors++;
}
}
else {
const err324 = {instancePath:instancePath+"/toolPolicy/allowServers/" + i38,schemaPath:"#/properties/toolPolicy/properties/allowServers/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err324];
}
else {
vErrors.push(err324);
}
errors++;
}
}
let i39 = data148.length;
let j16;
if(i39 > 1){
const indices16 = Object.create(emptyObj0);
for(;i39--;){
let item16 = data148[i39];
if(typeof item16 !== "string"){
continue;
}
if(typeof indices16[item16] == "number"){
j16 = indices16[item16];
const err325 = {instancePath:instancePath+"/toolPolicy/allowServers",schemaPath:"#/properties/toolPolicy/properties/allowServers/uniqueItems",keyword:"uniqueItems",params:{i: i39, j: j16},message:"must NOT have duplicate items (items ## "+j16+" and "+i39+" are identical)"};
if(vErrors === null){
vErrors = [err325];
}
else {
vErrors.push(err325);
}
errors++;
break;
}
indices16[item16] = i39;
}
}
}
else {
const err326 = {instancePath:instancePath+"/toolPolicy/allowServers",schemaPath:"#/properties/toolPolicy/properties/allowServers/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err326];
}
else {
vErrors.push(err326);
}
errors++;
}
}
if(data145.denyTools !== undefined){
let data150 = data145.denyTools;
if(Array.isArray(data150)){
const len23 = data150.length;
for(let i40=0; i40<len23; i40++){
let data151 = data150[i40];
if(typeof data151 === "string"){
if(func2(data151) < 1){
const err327 = {instancePath:instancePath+"/toolPolicy/denyTools/" + i40,schemaPath:"#/properties/toolPolicy/properties/denyTools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters"};
if(vErrors === null){
vErrors = [err327];
}
else {
vErrors.push(err327);
}
errors++;
}
}
else {
const err328 = {instancePath:instancePath+"/toolPolicy/denyTools/" + i40,schemaPath:"#/properties/toolPolicy/properties/denyTools/items/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err328];
}
else {
vErrors.push(err328);
}
errors++;
}
}
let i41 = data150.length;
let j17;
if(i41 > 1){
const indices17 = Object.create(emptyObj0);
for(;i41--;){
let item17 = data150[i41];
if(typeof item17 !== "string"){
continue;
}
if(typeof indices17[item17] == "number"){
j17 = indices17[item17];
const err329 = {instancePath:instancePath+"/toolPolicy/denyTools",schemaPath:"#/properties/toolPolicy/properties/denyTools/uniqueItems",keyword:"uniqueItems",params:{i: i41, j: j17},message:"must NOT have duplicate items (items ## "+j17+" and "+i41+" are identical)"};
if(vErrors === null){
vErrors = [err329];
}
else {
vErrors.push(err329);
}
errors++;
break;
}
indices17[item17] = i41;
}
}
}
else {
const err330 = {instancePath:instancePath+"/toolPolicy/denyTools",schemaPath:"#/properties/toolPolicy/properties/denyTools/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err330];
}
else {
vErrors.push(err330);
}
errors++;
}
}
if(data145.allowUnknown !== undefined){
if(typeof data145.allowUnknown !== "boolean"){
const err331 = {instancePath:instancePath+"/toolPolicy/allowUnknown",schemaPath:"#/properties/toolPolicy/properties/allowUnknown/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err331];
}
else {
vErrors.push(err331);
}
errors++;
}
}
}
else {
const err332 = {instancePath:instancePath+"/toolPolicy",schemaPath:"#/properties/toolPolicy/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err332];
}
else {
vErrors.push(err332);
}
errors++;
}
}
}
else {
const err333 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err333];
}
else {
vErrors.push(err333);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


export const validateCardSchema = validate as import('ajv').ValidateFunction<import('./schemas.ts').AgentCard>;
export const cardSchemaKeys: ReadonlySet<string> = new Set(["$schema","id","name","version","description","type","status","identity","did","owner","controller","verificationMethods","credentials","capabilities","inputs","outputs","tags","skills","endpoints","url","protocol","auth","privacy","priority","discovery","keywords","categories","namespaces","searchable","economic","pricingEndpoint","pricingModel","currency","royaltyPolicy","license","trust","scoreProvider","score","badges","auditStatus","level","supportedEnvironments","dataHandling","resources","memory","compute","tools","interfaces","supportedProtocols","inputSchema","outputSchema","streaming","metadata","created","updated","ttl","schemaVersion","extensions","embodiment","class","form","dof","massKg","payloadKg","notes","location","siteId","zone","geo","lat","lon","altM","indoor","frame","safety","eStop","certified","maxSpeedMps","humanProximity","hardware","vendor","model","serial","firmware","sensors","actuators","connectivity","radios","bandwidth","latencyClass","lastSeen","identityLinks","oem","fleetId","twinId","uris","tooling","mcpServers","transport","secretRef","sideEffect","toolPolicy","profile","maxSideEffect","allowServers","denyTools","allowUnknown"]);
