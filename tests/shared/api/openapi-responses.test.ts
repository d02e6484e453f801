import { describe, expect, it } from 'vitest';
import { ANSWER_EXAMPLES } from '../../../infra/openapi/examples.ts';
import { checkContract } from '../../support/contract.ts';

const match = ANSWER_EXAMPLES.getMatch;

const json = (status, body, type = 'application/json') => ({
  status,
  headers: { 'content-type': type },
  body: Buffer.from(JSON.stringify(body)),
});
const problem = (status, code) =>
  json(status, { title: '', status, code, detail: '' }, 'application/problem+json');

const check = (response, method = 'GET', path = '/matches/X') =>
  checkContract({ method, target: `/api/v1${path}` }, response);

describe('the check on every response of the API tests', () => {
  it('passes what the document declares', () => {
    expect(() => check(json(200, match))).not.toThrow();
    expect(() => check(problem(404, 'match-not-found'))).not.toThrow();
    expect(() => check(problem(404, 'route-not-found'), 'GET', '/nothing')).not.toThrow();
    expect(() => check(problem(405, 'method-not-allowed'), 'PUT')).not.toThrow();
  });

  it.each([
    ['an undeclared status', json(201, match), 'status is not declared'],
    ['an undeclared content type', json(200, match, 'text/plain'), 'content type'],
    ['an undeclared field', json(200, { ...match, round: { ...match.round, seed: 'x' } }), 'seed'],
    ['a missing field', json(200, { ...match, version: undefined }), 'version'],
    ['an undeclared enum value', json(200, { ...match, difficulty: 'medium' }), '/difficulty'],
    ['a malformed instant', json(200, { ...match, startedAt: 'today' }), '/startedAt'],
    ["another operation's code", problem(404, 'challenge-not-found'), 'code challenge-not-found'],
    ['a missing header', problem(401, 'unknown-key'), 'WWW-Authenticate'],
  ])('fails %s', (_name, response, reason) => {
    expect(() => check(response)).toThrow(new RegExp(`openapi.json: .*${reason}`));
  });

  it('fails a body where none is declared, and a route that is not in the document', () => {
    expect(() => check(json(204, {}), 'DELETE')).toThrow('no body is declared');
    expect(() => check(json(200, {}), 'GET', '/nothing')).toThrow('status is not declared');
  });
});
